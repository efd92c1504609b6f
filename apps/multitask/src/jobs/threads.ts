import { SemroleError } from '@semrole/core';
import { Threads } from '@semrole/pipeline/node';
import type { Job, OnNote, ScoreJob } from './job.js';
import type { Damage } from './perform-worker.js';
import type { Store } from './store.js';
import { DamagedFile } from './stored-files.js';

/** Below this, starting a thread for each job would cost more than the jobs. */
const SMALL_JOB_SECONDS = 5;

/** Does jobs on worker threads. A big job's thread is ended, since only that is sure to free its memory. */
export class JobThreads {
  private readonly idle: Threads<Job, Damage | undefined, string>[] = [];

  constructor(private readonly store: Store) {}

  async perform(job: Job, onNote: OnNote): Promise<void> {
    const start = performance.now();
    const thread =
      this.idle.pop() ??
      new Threads(new URL('./perform-worker.js', import.meta.url), {
        workerData: this.store.folder,
      });
    if (job.kind === 'prepare' || job.kind === 'train') onNote(`started as ${job.id}`);
    const damage = await thread.run(job, { onEvent: onNote }).catch(async (error: unknown) => {
      await thread.close();
      throw error instanceof SemroleError ? error.at({ file: job.label }) : error;
    });
    const seconds = (performance.now() - start) / 1000;
    if (seconds < SMALL_JOB_SECONDS) this.idle.push(thread);
    else await thread.close();
    if (damage) throw new DamagedFile(damage.file, damage.owner);
    const f1 = job.kind === 'score' ? this.store.result<ScoreJob>(job)?.figures.f1 : undefined;
    onNote(`${f1 === undefined ? 'done' : `F1 ${f1.toFixed(2)}`} in ${seconds.toFixed(1)} s`);
  }

  async close(): Promise<void> {
    await Promise.all(this.idle.splice(0).map((thread) => thread.close()));
  }
}
