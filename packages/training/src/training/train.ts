import { SemroleError } from '@semrole/core';
import type { Expert, Model } from '@semrole/pipeline';
import { checkCount } from '@semrole/pipeline/internal';
import { fineTune } from '../fine-tuning/index.js';
import { assembleModel } from './assemble.js';
import type { TrainingListener } from './events.js';
import { ExpertRun } from './expert-run.js';
import {
  expertOptions,
  type ExpertOptions,
  type TrainingResources,
  type TaskData,
} from './options.js';
import { prepareTraining, type PreparedTraining } from './prepare.js';

export interface TrainOptions extends TrainingResources, Partial<ExpertOptions> {
  /**
   * A model to train further, in place of starting from nothing. Of the options, it reads `seed`,
   * `epochs`, `patience`, `rate` and `parser`.
   */
  init?: Model;
  /** How many experts to train, with seeds counting up from `seed`. */
  experts?: number;
  onEvent?: TrainingListener;
}

/** Checks the options, prepares the data, and gives each expert its own options. */
export function planTraining(
  tasks: TaskData | readonly TaskData[],
  { experts = 1, onEvent, ...options }: TrainOptions,
): { prepared: PreparedTraining; jobs: ExpertOptions[] } {
  checkCount('experts', experts);
  const first = expertOptions(options);
  const prepared = prepareTraining([tasks].flat(), options, (share) =>
    onEvent?.({ type: 'preparing', share }),
  );
  for (const { entry, summary } of prepared.tasks) {
    onEvent?.({ type: 'prepared', task: entry.settings.name, summary });
  }
  const jobs = Array.from({ length: experts }, (_, expert) => ({
    ...first,
    seed: first.seed + expert,
  }));
  return { prepared, jobs };
}

/** Trains one epoch, and reports it as that of the given expert. */
export function advance(run: ExpertRun, expert: number, onEvent?: TrainingListener): void {
  const report = run.trainEpoch((share) =>
    onEvent?.({ type: 'training', expert, share: (run.epochsDone + share) / run.epochs }),
  );
  onEvent?.({ type: 'epoch', expert, ...report });
  if (run.isFinished) onEvent?.({ type: 'training', expert, share: 1 });
}

/**
 * Trains a model on this thread. Several tasks share one span network, and the first one's dev set
 * decides when to stop. `trainModel` in `@semrole/training/node` adds threads and checkpoints.
 */
export function train(tasks: TaskData | readonly TaskData[], options: TrainOptions = {}): Model {
  if (options.init) return fineTune(options.init, tasks, options);
  const { engine, onEvent } = options;
  if (engine === 'tfjs') {
    const remedy = 'call trainModel of semrole/node';
    throw new SemroleError('ENGINE_UNAVAILABLE', 'the tfjs engine needs Node', remedy);
  }
  const { prepared, jobs } = planTraining(tasks, options);
  const experts = jobs.map((job, expert): Expert => {
    const run = new ExpertRun(prepared, job);
    while (!run.isFinished) advance(run, expert, onEvent);
    return run.expert();
  });
  onEvent?.({ type: 'tuning' });
  return assembleModel(prepared, experts);
}
