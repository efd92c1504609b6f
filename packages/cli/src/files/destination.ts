import {
  accessSync,
  constants,
  fstatSync,
  mkdirSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { SemroleError } from '@semrole/core';
import { claimDraft } from '@semrole/core/node';
import { STANDARD_INPUT } from './corpus.js';

/** Where a result is written, and where it then goes. They are the same for a device or a pipe. */
export interface Destination {
  draft: string;
  path: string;
}

/** A fault of the file system as a coded error. Any other error stays as it is. */
export function unwritable(error: unknown, file: string): unknown {
  const { errno = 0 } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno)?.[1];
  if (cause === undefined) return error;
  const remedy = 'choose a place that has room and may be written';
  return new SemroleError('BAD_FILE', `it cannot be written (${cause})`, remedy, { file });
}

function isSameFile(path: string, file: Stats): boolean {
  try {
    const { dev, ino } = path === STANDARD_INPUT ? fstatSync(0) : statSync(path);
    return dev === file.dev && ino === file.ino;
  } catch {
    // An input that cannot be found is reported by whatever reads it.
    return false;
  }
}

/** A run that appends to its own input would never reach the end of it. */
export function checkStandardOutput(inputs: readonly (string | undefined)[]): void {
  const output = fstatSync(1);
  const file = inputs.find((input) => input && output.isFile() && isSameFile(input, output));
  if (file === undefined) return;
  const problem = 'standard output goes to this input';
  throw new SemroleError('BAD_OPTION', problem, 'write to another file', { file });
}

/** Makes sure, before any work is done, that `file` can be written and is none of the inputs. */
export function checkDestination(
  file: string,
  inputs: readonly (string | undefined)[],
): Destination {
  try {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /(^|[/\\])$/.test(file)) {
      throw new SemroleError('BAD_FILE', 'this is a folder', 'name a file to write', { file });
    }
    if (existing && !existing.isFile()) return { draft: file, path: file };
    if (existing && inputs.some((input) => input && isSameFile(input, existing))) {
      const problem = 'the output would replace an input';
      throw new SemroleError('BAD_OPTION', problem, 'write to another file', { file });
    }
    if (existing) accessSync(file, constants.W_OK);
    const path = existing ? realpathSync(file) : file;
    const draft = claimDraft(path);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, '');
    rmSync(draft);
    return { draft, path };
  } catch (error) {
    throw unwritable(error, file);
  }
}

/** As {@link checkDestination}, for a model, which is always put in place by renaming. */
export function checkModelDestination(
  file: string,
  inputs: readonly (string | undefined)[],
): string {
  const { draft, path } = checkDestination(file, inputs);
  if (draft !== path) return path;
  throw new SemroleError('BAD_FILE', 'this is no regular file', 'name a file to write', { file });
}
