import { availableParallelism } from 'node:os';
import type { Expert, Model } from '@semrole/pipeline';
import { loadEngine, readModel, Threads, writeModel } from '@semrole/pipeline/node';
import pMap from 'p-map';
import { fineTune } from '../fine-tuning/index.js';
import { assembleModel } from '../training/assemble.js';
import type { TrainingEvent, TrainingListener } from '../training/events.js';
import { checkTrainOptions } from '../training/option-rules.js';
import type { TaskData } from '../training/options.js';
import { planTraining, type TrainOptions } from '../training/train.js';
import { checkpointFile, Checkpoints, type RunFiles } from './checkpoints.js';
import { trainExpert, type ExpertJob } from './train-expert.js';

/** The options of `train`, with those of threads and files. */
export interface TrainModelOptions extends Omit<TrainOptions, 'init'>, RunFiles {
  /** A model to train further, or its file. That takes one thread. */
  init?: Model | string;
  /** How many experts train at once: by default one for each core. */
  workers?: number;
}

/** Each job gets a new thread, since only its end is sure to give a network's memory back. */
async function trainOnThreads(
  jobs: ExpertJob[],
  concurrency: number,
  onEvent?: TrainingListener,
): Promise<Expert[]> {
  const threads: Threads<ExpertJob, Expert, TrainingEvent>[] = [];
  const trainOne = async (job: ExpertJob, at: number): Promise<Expert> => {
    threads[at] = new Threads(new URL('./expert-worker.js', import.meta.url));
    const expert = await threads[at].run(job, { onEvent });
    await threads[at].close();
    return expert;
  };
  try {
    return await pMap(jobs, trainOne, { concurrency });
  } finally {
    await Promise.all(threads.map((thread) => thread.close()));
  }
}

async function trainAnew(
  tasks: readonly TaskData[],
  { workers = availableParallelism(), resume, ...options }: Omit<TrainModelOptions, 'init'>,
  checkpoints: Checkpoints,
): Promise<Model> {
  const { experts: length = 1, engine, onEvent } = options;
  // A missing engine, or a file in the way, should be heard of before the data is prepared.
  const files = Array.from({ length }, (_, expert) => checkpoints.claim(`expert-${expert}`));
  await loadEngine(engine);
  const { prepared, jobs: plans } = planTraining(tasks, options);
  const jobs = plans.map((plan, expert) => ({ ...plan, checkpoint: files[expert], resume }));
  const experts =
    length === 1
      ? [await trainExpert(jobs[0], onEvent)]
      : await trainOnThreads(jobs, workers, onEvent);
  onEvent?.({ type: 'tuning' });
  return assembleModel(prepared, experts);
}

/** As `train`, with experts on worker threads, checkpoints, and a choice of engine. */
export async function trainModel(
  data: TaskData | readonly TaskData[],
  options: TrainModelOptions = {},
): Promise<Model> {
  const tasks = [data].flat();
  checkTrainOptions(options, tasks);
  const { init, out, resume } = options;
  const checkpoints = new Checkpoints(options);
  const model =
    init === undefined
      ? await trainAnew(tasks, options, checkpoints)
      : fineTune(
          typeof init === 'string' ? readModel(init) : init,
          tasks,
          options,
          tasks.map((_, task) => checkpointFile(checkpoints.claim(`task-${task}`), resume)),
        );
  if (out !== undefined) await writeModel(out, model).then(() => checkpoints.remove());
  return model;
}
