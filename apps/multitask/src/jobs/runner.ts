import { SemroleError } from '@semrole/core';
import type { Job } from './job.js';
import type { Planner } from './planner.js';

/**
 * Does all that can be done, at most `workers` jobs at a time, planning anew after each. After a
 * failure no job is started, and the error is thrown once those under way have kept their work.
 */
export async function runJobs(
  planner: Planner,
  workers: number,
  perform: (job: Job) => Promise<void>,
): Promise<void> {
  const running = new Map<string, Promise<void>>();
  const failures: unknown[] = [];
  const start = (job: Job): void => {
    const finished = perform(job)
      .catch((error: unknown) => void failures.push(error))
      .finally(() => running.delete(job.id));
    running.set(job.id, finished);
  };
  for (;;) {
    const ready = planner
      .jobs()
      .filter((job) => !running.has(job.id) && planner.stateOf(job) === 'ready');
    if (failures.length === 0) ready.slice(0, workers - running.size).forEach(start);
    if (running.size === 0) break;
    await Promise.race(running.values());
  }
  if (failures.length > 0) throw failures[0];
}

/** Does one job of the plan, unless it is done. */
export async function runJob(
  planner: Planner,
  id: string,
  perform: (job: Job) => Promise<void>,
): Promise<void> {
  const job = planner.jobs().find((each) => each.id === id.trim().toLowerCase());
  const remedy = 'take an id from "plan --ready", with the same options';
  if (!job) throw new SemroleError('BAD_OPTION', `the plan has no job "${id}"`, remedy);
  const state = planner.stateOf(job);
  if (state === 'done') return;
  if (state === 'ready') return perform(job);
  const needs = job.needs.filter((need) => !planner.store.isDone(need)).join(', ');
  const problem = `${job.id} needs ${state === 'dropped' ? 'an expert that diverged' : needs}`;
  throw new SemroleError('MISSING_DATA', problem, remedy);
}
