import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SemroleError } from '@semrole/core';
import { printFigure } from './report.js';

// These are relative to the bundle, bench/dist/main.js.
export const SEMROLE = fileURLToPath(new URL('../../packages/cli/dist/bin.js', import.meta.url));
const MEMORY_PROBE = fileURLToPath(new URL('../support/memory-probe.cjs', import.meta.url));
const BUNDLE_SCRIPT = fileURLToPath(new URL('../../scripts/bundle.js', import.meta.url));
const BUNDLED_SEMROLE = fileURLToPath(new URL('../../dist/bin/semrole.js', import.meta.url));

export interface Cost {
  seconds: number;
  /** The peak resident memory of the process, all its threads included. */
  megabytes: number;
}

/** Runs Node in a new process, and throws its standard output away. */
export function runNode(parameters: readonly string[]): Cost {
  const start = performance.now();
  const { status, stderr, output } = spawnSync(
    process.execPath,
    ['--require', MEMORY_PROBE, ...parameters],
    {
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
      encoding: 'utf8',
    },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`node ${parameters.join(' ')} gave ${status}\n${stderr}`);
  return { seconds, megabytes: (Number(output[3]) * 1024) / 1e6 };
}

export function runSemrole(...parameters: string[]): Cost {
  return runNode([SEMROLE, ...parameters]);
}

/** Builds the command as the root package installs it, and gives its path. */
export function bundleSemrole(): string {
  runNode([BUNDLE_SCRIPT]);
  return BUNDLED_SEMROLE;
}

/** The command in the checkout of another commit, which `SEMROLE_BASELINE` names. */
export async function baselineCommand(): Promise<string> {
  const file = resolve(process.env.SEMROLE_BASELINE ?? '', 'dist/bin/semrole.js');
  if (process.env.SEMROLE_BASELINE && existsSync(file)) return file;
  const remedy = 'set SEMROLE_BASELINE to a checkout in which `npm run prepare` has run';
  throw new SemroleError('ENGINE_UNAVAILABLE', 'there is no other commit to compare with', remedy);
}

export function figuresOf(costs: readonly Cost[], kind: keyof Cost): number[] {
  return costs.map((cost) => cost[kind]);
}

export function printCost(name: string, costs: readonly Cost[]): void {
  printFigure(name, figuresOf(costs, 'seconds'), 's');
  printFigure('  peak memory', figuresOf(costs, 'megabytes'), 'MB');
}
