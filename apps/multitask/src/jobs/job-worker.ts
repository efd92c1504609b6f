import { parentPort, workerData } from 'node:worker_threads';
import { SemroleError } from '@semrole/core';
import type { Job } from './job.js';
import { performJob } from './perform.js';
import { Store } from './store.js';

export interface JobOrder {
  job: Job;
  folder: string;
}

/** Between threads an `Error` loses its class, so a coded one goes as plain data. */
export type JobMessage =
  { note: string } | { fault: Pick<SemroleError, 'code' | 'problem' | 'remedy' | 'location'> };

function send(message: JobMessage): void {
  parentPort?.postMessage(message);
}

const { job, folder } = workerData as JobOrder;
try {
  await performJob(job, new Store(folder), (note) => send({ note }));
} catch (error) {
  if (!(error instanceof SemroleError)) throw error;
  const { code, problem, remedy, location } = error;
  send({ fault: { code, problem, remedy, location } });
}
