#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { SemroleError } from '@semrole/core';
import { Command, CommanderError } from 'commander';
import { tell } from './commands/terminal.js';
import { addPlanCommand } from './commands/plan.js';
import { addReportCommand } from './commands/report.js';
import { addRunCommand } from './commands/run.js';

const FAILURE = 1;
const BAD_USAGE = 2;

const manifest = readFileSync(new URL('../package.json', import.meta.url), 'utf8');
const program = new Command('semrole-multitask')
  .description('Trains and compares semantic role labellers, as an experiment file describes.')
  .version((JSON.parse(manifest) as { version: string }).version)
  .showHelpAfterError('(add --help for the options)')
  .exitOverride();
addRunCommand(program);
addPlanCommand(program);
addReportCommand(program);

/** The user's faults, and the system's such as a full disk, get a message. Ours keep their trace. */
function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
  const isExpected =
    error instanceof SemroleError || (error instanceof Error && 'syscall' in error);
  if (!isExpected) throw error;
  tell(`semrole-multitask: ${error.message}`);
  return FAILURE;
}

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = exitCodeFor(error);
}
