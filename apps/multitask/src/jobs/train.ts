import { existsSync } from 'node:fs';
import { SemroleError } from '@semrole/core';
import type { EpochReport, ExpertEntry } from '@semrole/pipeline';
import { readTensors } from '@semrole/pipeline/node';
import type { TrainingEvent } from '@semrole/training';
import { Checkpoints, trainExpert } from '@semrole/training/node';
import type { ExpertJob, OnNote, Results } from './job.js';
import type { Store } from './store.js';
import { readTraining } from './stored-task.js';

export function describeEpoch({ epoch, loss, devF1 = 0 }: EpochReport): string {
  return `epoch ${epoch}, loss ${loss.toFixed(3)}, dev F1 ${devF1.toFixed(2)}`;
}

export async function unlessDiverged(
  onNote: OnNote,
  work: () => Promise<ExpertEntry>,
): Promise<Results['train']> {
  try {
    return { diverged: false, expert: await work() };
  } catch (error) {
    if (!(error instanceof SemroleError && error.code === 'DIVERGED')) throw error;
    onNote(error.problem);
    return { diverged: true };
  }
}

function canResume(checkpoint: string, onNote: OnNote): boolean {
  try {
    return existsSync(checkpoint) && !!readTensors('checkpoint', checkpoint);
  } catch (error) {
    if (!(error instanceof SemroleError)) throw error;
    onNote(`${checkpoint} is damaged, so training starts afresh`);
    return false;
  }
}

export async function train(
  job: ExpertJob,
  store: Store,
  onNote: OnNote,
): Promise<Results['train']> {
  const prepared = await readTraining(store, job.prepared);
  const checkpoints = new Checkpoints({
    checkpoints: store.checkpointFolder(job.id),
    resume: true,
  });
  const checkpoint = checkpoints.claim('state') as string;
  const onEvent = (event: TrainingEvent): void => {
    if (event.type === 'resumed') onNote(`resumed after epoch ${event.epoch}`);
    if (event.type === 'epoch') onNote(describeEpoch(event));
  };
  const result = await unlessDiverged(onNote, async () => {
    const [{ options }, resume] = [job, canResume(checkpoint, onNote)];
    const expert = await trainExpert({ prepared, options, checkpoint, resume }, onEvent);
    await store.writeExpert(job.id, expert);
    return expert.entry;
  });
  checkpoints.remove();
  return result;
}
