import type { EpochPlan, EpochReport } from '@semrole/core';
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

/** Turns the steps of one expert's loop into events. `onShare` takes the share of an epoch that is done. */
export function epochEvents(
  expert: number,
  epochs: number,
  onEvent?: TrainingListener,
): Pick<EpochPlan, 'onEpoch' | 'onResumed'> & { onShare(epoch: number, share: number): void } {
  return {
    onEpoch: (report) => onEvent?.({ type: 'epoch', expert, ...report }),
    onResumed: (epoch) => onEvent?.({ type: 'resumed', expert, epoch }),
    onShare: (epoch, share) =>
      onEvent?.({ type: 'training', expert, share: (epoch - 1 + share) / epochs }),
  };
}
