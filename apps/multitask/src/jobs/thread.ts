import { Worker } from 'node:worker_threads';
import { SemroleError } from '@semrole/core';
import type { JobMessage, JobOrder } from './job-worker.js';
import type { Job, OnNote } from './job.js';
import type { Store } from './store.js';

/** Does a job on a new thread, since only a thread's end is sure to give a network's memory back. */
export function performOnThread(job: Job, { folder }: Store, onNote: OnNote): Promise<void> {
  const workerData: JobOrder = { job, folder };
  const worker = new Worker(new URL('./job-worker.js', import.meta.url), { workerData });
  return new Promise((resolve, reject) => {
    worker.on('message', (message: JobMessage) => {
      if ('note' in message) return onNote(message.note);
      const { code, problem, remedy, location } = message.fault;
      reject(new SemroleError(code, problem, remedy, location).at({ file: job.label }));
    });
    worker.on('error', reject);
    worker.on('exit', () => resolve());
  });
}
