import { inspect } from 'node:util';
import { SemroleError } from '@semrole/core';
import { CommanderError } from 'commander';
import { note, reportError } from './messages.js';

const FAILURE = 1;
const BAD_USAGE = 2;

/** Tells the user what went wrong, and returns the exit code. Only a bug shows its stack. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
  if (error instanceof SemroleError) {
    reportError(error);
    return error.code === 'BAD_OPTION' ? BAD_USAGE : FAILURE;
  }
  if (error instanceof Error && 'syscall' in error) reportError(error.message);
  else {
    reportError('semrole itself failed; please report this');
    inspect(error).split('\n').forEach(note);
  }
  return FAILURE;
}

/** Exits once what was written has left, without waiting for input that is still open. */
export function exitOnFailure(error: unknown): void {
  process.exitCode = report(error);
  process.stdout.write('', () => process.exit());
}
