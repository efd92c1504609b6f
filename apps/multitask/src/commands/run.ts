import { SemroleError } from '@semrole/core';
import type { Command } from 'commander';
import {
  MOST_WORKERS,
  openPlanner,
  runExperiment,
  work,
  type RunOptions,
} from '../run-experiment.js';
import { countUpTo, experimentCommand, showReport, tell } from './terminal.js';

async function run(experiment: string, given: RunOptions & { job?: string }): Promise<void> {
  const options = { ...given, onProgress: tell };
  if (given.job !== undefined)
    return work(await openPlanner(experiment, options), options, given.job);
  const report = await runExperiment(experiment, options);
  showReport(report);
  if (report.summary.missing.length > 0) {
    const problem = 'some results are missing because training diverged';
    throw new SemroleError('DIVERGED', problem, 'lower the rate, or add lower ones to the grid');
  }
}

export function addRunCommand(program: Command): void {
  experimentCommand(program, 'run')
    .description('do the jobs that are not done yet, and write the report')
    .option('--workers <N>', 'jobs at a time (default: one for each core)', countUpTo(MOST_WORKERS))
    .option('--job <id>', 'do just this job of the plan, and write no report')
    .action(run);
}
