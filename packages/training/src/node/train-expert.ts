import { existsSync } from 'node:fs';
import { locateErrors } from '@semrole/core';
import type { Expert } from '@semrole/pipeline';
import { loadEngine, readTensors, writeTensors } from '@semrole/pipeline/node';
import type { TrainingListener } from '../training/events.js';
import { ExpertRun } from '../training/expert-run.js';
import type { ExpertOptions } from '../training/options.js';
import type { PreparedTraining } from '../training/prepare.js';
import { advance } from '../training/train.js';

export interface ExpertJob {
  prepared: PreparedTraining;
  options: ExpertOptions;
  /** Its number in events. */
  expert?: number;
  /** A file that is written after each epoch. */
  checkpoint?: string;
  /** Goes on from the checkpoint, if there is one. */
  resume?: boolean;
}

/** Trains one expert on this thread. A resumed run ends with the same bytes as an unbroken one. */
export async function trainExpert(job: ExpertJob, onEvent?: TrainingListener): Promise<Expert> {
  const { prepared, options, expert = 0, checkpoint, resume } = job;
  const run = new ExpertRun(prepared, options, await loadEngine(options.engine));
  if (checkpoint && resume && existsSync(checkpoint)) {
    locateErrors({ file: checkpoint }, () => run.restore(readTensors('checkpoint', checkpoint)));
    onEvent?.({ type: 'resumed', expert, epoch: run.epochsDone });
  }
  while (!run.isFinished) {
    advance(run, expert, onEvent);
    if (checkpoint) writeTensors('checkpoint', checkpoint, run.checkpoint());
  }
  return run.expert();
}
