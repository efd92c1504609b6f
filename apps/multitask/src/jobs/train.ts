import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { SemroleError } from '@semrole/core';
import type { TrainingEvent } from '@semrole/pipeline';
import { trainExpert } from '@semrole/pipeline/node';
import type { OnNote, Results, TrainJob } from './job.js';
import type { Store } from './store.js';
import { readTraining } from './stored-task.js';

export async function train(
  job: TrainJob,
  store: Store,
  onNote: OnNote,
): Promise<Results['train']> {
  const prepared = await readTraining(store, job.prepared);
  const checkpoint = join(store.checkpointFolder(job.id), 'state.safetensors');
  const onEvent = (event: TrainingEvent): void => {
    if (event.type === 'resumed') onNote(`resumed after epoch ${event.epoch}`);
    if (event.type !== 'epoch') return;
    const { epoch, loss, devF1 = 0 } = event;
    onNote(`epoch ${epoch}, loss ${loss.toFixed(3)}, dev F1 ${devF1.toFixed(2)}`);
  };
  let result: Results['train'] = { diverged: true };
  try {
    const { options } = job;
    const expert = await trainExpert({ prepared, options, checkpoint, resume: true }, onEvent);
    await store.writeExpert(job.id, expert);
    result = { diverged: false, expert: expert.entry };
  } catch (error) {
    if (!(error instanceof SemroleError && error.code === 'DIVERGED')) throw error;
    onNote(error.problem);
  }
  await rm(store.checkpointFolder(job.id), { recursive: true, force: true });
  return result;
}
