import { SemroleError } from '@semrole/core';
import type { Model } from '@semrole/pipeline';
import { fineTune } from '../fine-tuning/index.js';
import { assembleModel } from './assemble.js';
import type { TrainingListener } from './events.js';
import { fitExpert, type ExpertPlan } from './expert.js';
import { checkTrainOptions } from './option-rules.js';
import {
  expertOptions,
  type ExpertOptions,
  type TrainingResources,
  type TaskData,
} from './options.js';
import { prepareTraining, type PreparedTraining } from './prepare.js';

/** The experts' settings, what they may draw on, and how to follow the run. */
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
): { prepared: PreparedTraining; jobs: ExpertPlan[] } {
  checkTrainOptions({ experts, onEvent, ...options }, [tasks].flat());
  const first = expertOptions(options);
  const prepared = prepareTraining([tasks].flat(), options, (share) =>
    onEvent?.({ type: 'preparing', share }),
  );
  for (const { entry, summary } of prepared.tasks) {
    onEvent?.({ type: 'prepared', task: entry.settings.name, summary });
  }
  const jobs = Array.from({ length: experts }, (_, expert) => ({
    prepared,
    expert,
    options: { ...first, seed: first.seed + expert },
  }));
  return { prepared, jobs };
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
  const experts = jobs.map((job) => fitExpert(job, { onEvent }));
  onEvent?.({ type: 'tuning' });
  return assembleModel(prepared, experts);
}
