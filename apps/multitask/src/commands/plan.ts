import type { Command } from 'commander';
import type { Planner } from '../jobs/planner.js';
import { openPlanner, type ExperimentOptions } from '../run-experiment.js';
import { experimentCommand, print, tell } from './terminal.js';

interface PlanOptions extends ExperimentOptions {
  ready?: boolean;
  json?: boolean;
}

const ID_WIDTH = 20;
const STATE_WIDTH = 7;

function plan(planner: Planner, { ready, json }: PlanOptions): void {
  const all = planner.jobs().map((job) => {
    const { id, kind, label, needs } = job;
    return { id, kind, state: planner.stateOf(job), label, needs };
  });
  const jobs = all.filter(({ state }) => !ready || state === 'ready');
  const undecided = planner.undecidedSystems();
  if (json) return console.log(JSON.stringify({ jobs, undecided }, null, 2));
  if (ready) return jobs.forEach(({ id }) => print(id));
  for (const { id, state, label } of jobs) {
    print(`${id.padEnd(ID_WIDTH)}  ${state.padEnd(STATE_WIDTH)}  ${label}`);
  }
  const left = jobs.filter(({ state }) => state === 'ready' || state === 'waiting');
  const experts = left.filter(({ kind }) => kind === 'train').length;
  tell(`Jobs: ${jobs.length}. To do: ${left.length}. Experts to train: ${experts}.`);
  for (const system of undecided) {
    tell(
      `More will follow for "${system}" (seeds: ${planner.expertCount(system)}) once dev has chosen its grid point.`,
    );
  }
}

export function addPlanCommand(program: Command): void {
  experimentCommand(program, 'plan')
    .description('list the jobs and their states, and run nothing')
    .option('--ready', 'list just the ids of the jobs that can start now')
    .option('--json', 'print one JSON object')
    .action(async (experiment: string, options: PlanOptions) =>
      plan(await openPlanner(experiment, options), options),
    );
}
