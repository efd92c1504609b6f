import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { SemroleError } from '@semrole/core';
import type { Job, OnNote, ScoreJob } from './job.js';
import type { JobMessage } from './perform-worker.js';
import type { Store } from './store.js';
import { DamagedFile } from './stored-files.js';

/** Below this, starting a thread for each job would cost more than the jobs. */
const SMALL_JOB_SECONDS = 5;

async function follow(worker: Worker, job: Job, onNote: OnNote): Promise<void> {
  for await (const [message] of on(worker, 'message') as AsyncIterable<[JobMessage]>) {
    if (message.type === 'done') return;
    if (message.type === 'damage') throw new DamagedFile(message.file, message.owner);
    if (message.type === 'fault') {
      const { code, problem, remedy, location } = message;
      throw new SemroleError(code, problem, remedy, location).at({ file: job.label });
    }
    onNote(message.note);
  }
}

/** Does jobs on worker threads. A big job's thread is ended, since only that is sure to free its memory. */
export class Threads {
  private readonly idle: Worker[] = [];

  constructor(private readonly store: Store) {}

  async perform(job: Job, onNote: OnNote): Promise<void> {
    const start = performance.now();
    const worker = this.idle.pop() ?? this.startWorker();
    if (job.kind === 'prepare' || job.kind === 'train') onNote(`started as ${job.id}`);
    worker.postMessage(job);
    try {
      await follow(worker, job, onNote);
    } catch (error) {
      await worker.terminate();
      throw error;
    }
    const seconds = (performance.now() - start) / 1000;
    const f1 = job.kind === 'score' ? this.store.result<ScoreJob>(job)?.figures.f1 : undefined;
    onNote(`${f1 === undefined ? 'done' : `F1 ${f1.toFixed(2)}`} in ${seconds.toFixed(1)} s`);
    if (seconds < SMALL_JOB_SECONDS) this.idle.push(worker);
    else await worker.terminate();
  }

  async close(): Promise<void> {
    await Promise.all(this.idle.splice(0).map((worker) => worker.terminate()));
  }

  private startWorker(): Worker {
    // A caller's options for Node, such as --input-type, are for its own script.
    const options = { workerData: this.store.folder, execArgv: [] };
    return new Worker(new URL('./perform-worker.js', import.meta.url), options);
  }
}
