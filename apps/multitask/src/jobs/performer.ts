import { lockJob } from './job-lock.js';
import type { Job } from './job.js';
import type { Planner } from './planner.js';
import { DamagedFile } from './stored-files.js';
import type { JobThreads } from './threads.js';

/** Does jobs beside other runs in the same folder, and makes again what it finds damaged. */
export class Performer {
  private readonly remaking = new Map<string, Promise<void>>();

  constructor(
    private readonly planner: Planner,
    private readonly threads: JobThreads,
    private readonly onProgress?: (line: string) => void,
  ) {}

  /** Does the job, unless another run does it first. */
  perform(job: Job): Promise<void> {
    return this.locked(job, () => !this.planner.store.isDone(job.id));
  }

  /** Checks every stored file of the plan. A job with a damaged result is just not done yet. */
  async repair(): Promise<void> {
    const { store } = this.planner;
    store.removeDrafts();
    for (const job of this.planner.jobs()) {
      const file = store.findDamage(job);
      if (file === undefined) continue;
      if (store.isDone(job.id)) await this.remake(new DamagedFile(file, job.id));
      else this.tellOfDamage(job, file);
    }
  }

  private async locked(job: Job, isNeeded: () => boolean): Promise<void> {
    const onWait = (): void =>
      this.note(job, 'another run in this folder has it, so this one waits');
    const release = await lockJob(this.planner.store.folder, job.id, onWait);
    try {
      if (isNeeded()) await this.withRepairs(job);
    } finally {
      await release();
    }
  }

  /** What is still damaged after it was made again ends the run. */
  private async withRepairs(job: Job, remade: readonly string[] = []): Promise<void> {
    try {
      await this.threads.perform(job, (note) => this.note(job, note));
    } catch (error) {
      if (!(error instanceof DamagedFile) || remade.includes(error.owner)) throw error;
      await this.remake(error);
      await this.withRepairs(job, [...remade, error.owner]);
    }
  }

  /** Several jobs may stumble on one file, and wait for the same repair. */
  private remake({ owner, location }: DamagedFile): Promise<void> {
    let repair = this.remaking.get(owner);
    if (!repair) {
      const job = this.planner.maker.known.get(owner) as Job;
      this.tellOfDamage(job, location.file);
      this.remaking.set(owner, (repair = this.locked(job, () => true)));
    }
    return repair;
  }

  private tellOfDamage(job: Job, file?: string): void {
    this.note(job, `${file} is missing or damaged, and is made again`);
  }

  private note({ kind, label }: Job, note: string): void {
    this.onProgress?.(`${kind} ${label}: ${note}`);
  }
}
