import { availableParallelism } from 'node:os';
import { SemroleError } from '@semrole/core';
import { loadEngine } from '@semrole/pipeline/node';
import type { Command } from 'commander';
import type { Job, ScoreJob } from '../jobs/job.js';
import type { Planner } from '../jobs/planner.js';
import { runJobs } from '../jobs/runner.js';
import { performOnThread } from '../jobs/thread.js';
import { countUpTo, experimentCommand, openPlanner, tell, type CommonOptions } from './common.js';

const MOST_WORKERS = 256;

interface RunOptions extends CommonOptions {
  workers: number;
  job?: string;
}

async function performAloud(job: Job, { store }: Planner): Promise<void> {
  const say = (note: string): void => tell(`${job.kind} ${job.label}: ${note}`);
  const start = performance.now();
  if (job.kind === 'prepare' || job.kind === 'train') say(`started as ${job.id}`);
  await performOnThread(job, store, say);
  const f1 = job.kind === 'score' ? store.result<ScoreJob>(job)?.figures.f1 : undefined;
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  say(`${f1 === undefined ? 'done' : `F1 ${f1.toFixed(2)}`} in ${seconds} s`);
}

async function runOne(id: string, planner: Planner): Promise<void> {
  const job = planner.jobs().find((each) => each.id === id.trim().toLowerCase());
  const remedy = 'take an id from "plan --ready", with the same options';
  if (!job) throw new SemroleError('BAD_OPTION', `the plan has no job "${id}"`, remedy);
  const state = planner.stateOf(job);
  if (state === 'done') return tell(`${job.id} is already done`);
  if (state === 'ready') return performAloud(job, planner);
  const needs = job.needs.filter((need) => !planner.store.isDone(need)).join(', ');
  const problem = `${job.id} needs ${state === 'dropped' ? 'an expert that diverged' : needs}`;
  throw new SemroleError('MISSING_DATA', problem, remedy);
}

async function run(experiment: string, options: RunOptions): Promise<void> {
  const planner = await openPlanner(experiment, options);
  // A missing engine should be heard of before the data is prepared, not after.
  await loadEngine(planner.experiment.settings.engine);
  if (options.job !== undefined) return runOne(options.job, planner);
  await runJobs(planner, options.workers, (job) => performAloud(job, planner));
}

export function addRunCommand(program: Command): void {
  experimentCommand(program, 'run')
    .description('do the jobs that are not done yet, and write the report')
    .option('--workers <N>', 'jobs at a time', countUpTo(MOST_WORKERS), availableParallelism())
    .option('--job <id>', 'do just this job of the plan, and write no report')
    .action(run);
}
