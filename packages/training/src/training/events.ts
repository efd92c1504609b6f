import type { EpochReport } from '@semrole/pipeline';
import type { FineTuningReport } from '../fine-tuning/report.js';
import type { TaskSummary } from './prepare-task.js';

/** What a training run reports as it goes. Shares run from 0 to 1; experts count from 0. */
export type TrainingEvent =
  | { type: 'preparing'; share: number }
  | { type: 'prepared'; task: string; summary: TaskSummary }
  | { type: 'resumed'; expert: number; epoch: number }
  | { type: 'training'; expert: number; share: number }
  | ({ type: 'epoch'; expert: number } & EpochReport)
  | { type: 'tuning' }
  | { type: 'fine-tuned'; task: string; report: FineTuningReport };

export type TrainingListener = (event: TrainingEvent) => void;
