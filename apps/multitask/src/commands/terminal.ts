import { escapeTerminal } from '@semrole/render';
import { InvalidArgumentError, type Command } from 'commander';
import { bundledExperiments } from '../bundled-experiments.js';
import { MOST_EXPERTS } from '../experiment/schema.js';
import type { Report } from '../run-experiment.js';
import { resultLines } from '../report/text.js';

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
      'seeds for each system that does not name its own number',
      countUpTo(MOST_EXPERTS),
    );
}

/** A result, for standard output. */
export function print(line: string): void {
  console.log(escapeTerminal(line));
}

/** Progress or a warning, for standard error. */
export function tell(line: string): void {
  console.error(escapeTerminal(line));
}

export function showReport({ summary, page }: Report): void {
  resultLines(summary).forEach(print);
  for (const gap of summary.missing) tell(`Missing: ${gap}`);
  tell(`The report is at ${page}`);
}
