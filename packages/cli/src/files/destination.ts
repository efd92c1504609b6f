import {
  accessSync,
  constants,
  mkdirSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { SemroleError } from '@semrole/core';
import { claimDraft } from '@semrole/core/node';
import { identityOf } from '../input/own-output.js';
import { STANDARD_INPUT } from './corpus.js';

type Inputs = readonly (string | undefined)[];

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

function findSame(output: string | number, inputs: Inputs): string | undefined {
  const identity = identityOf(output);
  const isSame = (input?: string): boolean =>
    input !== undefined && identityOf(input === STANDARD_INPUT ? 0 : input) === identity;
  return identity === undefined ? undefined : inputs.find(isSame);
}

/** A run that appends to its own input would never reach the end of it. */
export function checkStandardOutput(inputs: Inputs): void {
  const file = findSame(1, inputs);
  if (file === undefined) return;
  const problem = 'standard output goes to this input';
  throw new SemroleError('BAD_OPTION', problem, 'write to another file', { file });
}

/** Makes sure, before any work is done, that `file` can be written and is none of the inputs. */
export function checkDestination(file: string, inputs: Inputs): Destination {
  try {
    // After a plain stat of a pipe, Node 20 stops following links when it loads modules.
    const existing = statSync(file, { throwIfNoEntry: false, bigint: true });
    if (existing?.isDirectory() || /(^|[/\\])$/.test(file)) {
      throw new SemroleError('BAD_FILE', 'this is a folder', 'name a file to write', { file });
    }
    if (existing && !existing.isFile()) return { draft: file, path: file };
    if (findSame(file, inputs) !== undefined) {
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
export function checkModelDestination(file: string, inputs: Inputs): string {
  const { draft, path } = checkDestination(file, inputs);
  if (draft !== path) return path;
  throw new SemroleError('BAD_FILE', 'this is no regular file', 'name a file to write', { file });
}
