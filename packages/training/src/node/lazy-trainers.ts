// The trainer is loaded on first use, so that reading a model does not wait for it.
import type * as expert from './train-expert.js';
import type * as model from './train-model.js';

/** As `train`, with experts on worker threads, checkpoints, and a choice of engine. */
export const trainModel: typeof model.trainModel = async (tasks, options) =>
  (await import('./train-model.js')).trainModel(tasks, options);

/** Trains one expert on this thread. A resumed run ends with the same bytes as an unbroken one. */
export const trainExpert: typeof expert.trainExpert = async (job, onEvent) =>
  (await import('./train-expert.js')).trainExpert(job, onEvent);
