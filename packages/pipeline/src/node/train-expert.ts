import { existsSync } from 'node:fs';
import { locateErrors } from '@semrole/core';
import type { Engine, EngineName } from '@semrole/kernels';
import type { Expert } from '../model/model.js';
import type { TrainingListener } from '../training/events.js';
import { ExpertRun } from '../training/expert-run.js';
import type { ExpertOptions } from '../training/options.js';
import type { PreparedTraining } from '../training/prepare.js';
import { advance } from '../training/train.js';
import { readTensors, writeTensors } from './tensor-files.js';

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

/** Undefined stands for the default, WebAssembly. */
export async function loadEngine(name?: EngineName): Promise<Engine | undefined> {
  if (name !== 'tfjs') return undefined;
  const { loadTfjsEngine } = await import('@semrole/kernels/tfjs');
  return loadTfjsEngine();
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
    if (checkpoint) await writeTensors('checkpoint', checkpoint, run.checkpoint());
  }
  return run.expert();
}
