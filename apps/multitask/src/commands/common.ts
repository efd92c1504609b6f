import { escapeTerminal } from '@semrole/render';
import { InvalidArgumentError, type Command } from 'commander';
import { bundledExperiments } from '../bundled-experiments.js';
import { loadExperiment, type LoadOptions } from '../experiment/load.js';
import { MOST_EXPERTS } from '../experiment/schema.js';
import { Planner } from '../jobs/planner.js';
import { Store } from '../jobs/store.js';

export interface CommonOptions extends LoadOptions {
  out: string;
}

export function countUpTo(most: number): (text: string) => number {
  return (text) => {
    const count = Number(text);
    if (Number.isInteger(count) && count >= 1 && count <= most) return count;
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

/** A command that takes an experiment, with the options that decide which jobs it has. */
export function experimentCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .argument('<experiment>', `a JSON file, or one of ${bundledExperiments().join(', ')}`)
    .option('--out <folder>', 'where results are kept; experiments can share it', 'semrole-runs')
    .option('--dev-only', 'leave the test sets unopened')
    .option(
      '--experts <K>',
      "seeds for each system, in place of the file's",
      countUpTo(MOST_EXPERTS),
    );
}

export async function openPlanner(experiment: string, options: CommonOptions): Promise<Planner> {
  return new Planner(await loadExperiment(experiment, options), new Store(options.out));
}

/** A result, for standard output. */
export function print(line: string): void {
  console.log(escapeTerminal(line));
}

/** Progress or a warning, for standard error. */
export function tell(line: string): void {
  console.error(escapeTerminal(line));
}
