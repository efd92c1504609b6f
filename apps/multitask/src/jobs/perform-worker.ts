import { parentPort, workerData } from 'node:worker_threads';
import { SemroleError } from '@semrole/core';
import type { Job } from './job.js';
import { performJob } from './perform.js';
import { Store } from './store.js';
import { DamagedFile } from './stored-files.js';

/** Between threads an `Error` loses its class, so a coded one goes as plain data. */
export type JobMessage =
  | { type: 'note'; note: string }
  | { type: 'done' }
  | { type: 'damage'; file?: string; owner: string }
  | ({ type: 'fault' } & Pick<SemroleError, 'code' | 'problem' | 'remedy' | 'location'>);

function send(message: JobMessage): void {
  parentPort?.postMessage(message);
}

const store = new Store(workerData as string);

parentPort?.on('message', async (job: Job) => {
  try {
    await performJob(job, store, (note) => send({ type: 'note', note }));
    send({ type: 'done' });
  } catch (error) {
    if (error instanceof DamagedFile)
      return send({ type: 'damage', file: error.location.file, owner: error.owner });
    if (!(error instanceof SemroleError)) throw error;
    const { code, problem, remedy, location } = error;
    send({ type: 'fault', code, problem, remedy, location });
  }
});
