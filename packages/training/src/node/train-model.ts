import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Expert, Model } from '@semrole/pipeline';
import { checkCount } from '@semrole/pipeline/internal';
import { fromErrorData, loadEngine, readModel } from '@semrole/pipeline/node';
import { fineTune } from '../fine-tuning/index.js';
import { assembleModel } from '../training/assemble.js';
import type { TrainingListener } from '../training/events.js';
import type { TaskData } from '../training/options.js';
import { planTraining, type TrainOptions } from '../training/train.js';
import type { ExpertMessage } from './expert-worker.js';
import { trainExpert, type ExpertJob } from './train-expert.js';

export interface TrainModelOptions extends Omit<TrainOptions, 'init'> {
  /** A model to train further, or its file. That takes one thread and no checkpoints. */
  init?: Model | string;
  /** How many experts train at once: by default one for each core. */
  workers?: number;
  /** A folder for each expert's state after each epoch. Remove it once the model is saved. */
  checkpoints?: string;
  /** Goes on from the checkpoints that are there. */
  resume?: boolean;
}

function resultOf(worker: Worker, onEvent?: TrainingListener): Promise<Expert> {
  return new Promise((resolve, reject) => {
    worker.on('message', (message: ExpertMessage) => {
      try {
        if ('event' in message) onEvent?.(message.event);
        else if ('expert' in message) resolve(message.expert);
        else reject(fromErrorData(message.error));
      } catch (error) {
        // A listener that throws ends the run, as it does on one thread.
        reject(error);
      }
    });
    worker.on('error', reject);
  });
}

/** Each job gets a new thread, since only its end is sure to give a network's memory back. */
async function trainOnThreads(
  jobs: ExpertJob[],
  threads: number,
  onEvent?: TrainingListener,
): Promise<Expert[]> {
  const experts: Expert[] = [];
  const workers: Worker[] = [];
  const waiting = jobs.entries();
  const work = async (): Promise<void> => {
    for (const [index, workerData] of waiting) {
      const worker = new Worker(new URL('./expert-worker.js', import.meta.url), { workerData });
      workers.push(worker);
      experts[index] = await resultOf(worker, onEvent);
    }
  };
  try {
    await Promise.all(Array.from({ length: threads }, work));
    return experts;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** As `train`, with experts on worker threads, checkpoints, and a choice of engine. */
export async function trainModel(
  tasks: TaskData | readonly TaskData[],
  {
    workers = availableParallelism(),
    checkpoints,
    resume,
    init,
    ...options
  }: TrainModelOptions = {},
): Promise<Model> {
  if (init !== undefined) {
    return fineTune(typeof init === 'string' ? readModel(init) : init, tasks, options);
  }
  const { onEvent } = options;
  checkCount('workers', workers);
  // A missing engine should be heard of before the data is prepared, not after.
  await loadEngine(options.engine);
  const { prepared, jobs: plans } = planTraining(tasks, options);
  const jobs = plans.map((plan, expert): ExpertJob => {
    const checkpoint = checkpoints && join(checkpoints, `expert-${expert}.safetensors`);
    return { ...plan, checkpoint, resume };
  });
  const experts =
    jobs.length === 1
      ? [await trainExpert(jobs[0], onEvent)]
      : await trainOnThreads(jobs, workers, onEvent);
  onEvent?.({ type: 'tuning' });
  return assembleModel(prepared, experts);
}
