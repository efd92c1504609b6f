import {
  accessSync,
  constants,
  mkdirSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { SemroleError } from '@semrole/core';
import { claimDraft } from '@semrole/core/node';
import { STANDARD_INPUT } from '../corpora/corpus.js';
import { BIG, identityOf, isFolder } from '../identity.js';
import { isMarkedAsOwn, repeatsNeighbour, startsAsOwn } from '../own-output.js';

type Inputs = readonly (string | undefined)[];

/** Where a result goes. */
export interface Destination {
  path: string;
  /** Where it is written until it is whole. A device or a pipe has none. */
  draft?: string;
  /** Whether it lies in a folder that the run reads, and so must be known again by the next. */
  isAmongInputs?: boolean;
}

const FULL = 'free some room on that disk, or write to another';
const REMEDIES: Partial<Record<string, string>> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: 'write to a disk that takes larger files, or end the name in .gz',
  EACCES: 'check its permissions, or write to another place',
  EPERM: 'check its permissions, and close it in other programs',
  EBUSY: 'close it in other programs',
  EROFS: 'write to another disk',
};

/** A fault of the file system as a coded error. Any other error stays as it is. */
export function unwritable(error: unknown, file: string): unknown {
  const { errno = 0, code = '' } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno)?.[1];
  if (cause === undefined) return error;
  const remedy = REMEDIES[code] ?? 'check the path';
  return new SemroleError('BAD_FILE', `it cannot be written (${cause})`, remedy, { file });
}

function findSame(output: string | number, inputs: Inputs): string | undefined {
  const identity = identityOf(output);
  const isSame = (input?: string): boolean =>
    input !== undefined && identityOf(input === STANDARD_INPUT ? 0 : input) === identity;
  return identity === undefined ? undefined : inputs.find(isSame);
}

/** Refuses a run that appends to its own input, and so would never reach the end of it. */
export function checkStandardOutput(inputs: Inputs): void {
  const file = findSame(1, inputs);
  if (file === undefined) return;
  const problem = 'standard output goes to this input';
  throw new SemroleError('BAD_OPTION', problem, 'write to another file', { file });
}

/** Whether the folder holds the file, under any name, and semrole did not write it. */
async function holdsAsInput(folder: string, file: string): Promise<boolean> {
  const { memberNames, sourceFiles } = await import('@semrole/corpus-readers/node');
  const { readStart } = await import('../input/start.js');
  const names = await memberNames(folder, () => undefined);
  const identity = identityOf(file);
  const name = names.find((each) => identityOf(join(folder, each)) === identity);
  if (name === undefined || isMarkedAsOwn(file)) return false;
  for await (const { chunks } of sourceFiles(file)) {
    const start = await readStart(chunks).catch(() => undefined);
    await start?.close();
    const neighbours = { folder, names: new Set(names) };
    if (start && (startsAsOwn(start.text) || repeatsNeighbour(start.text, name, neighbours)))
      return false;
  }
  return true;
}

async function spareInputs(
  file: string,
  inputs: Inputs,
  folders: readonly string[],
): Promise<void> {
  const refusal = (problem: string): SemroleError =>
    new SemroleError('BAD_OPTION', problem, 'write to another file', { file });
  if (findSame(file, inputs) !== undefined) throw refusal('the output would replace an input');
  if (statSync(file, BIG).size === 0n) return;
  for (const folder of folders) {
    if (await holdsAsInput(folder, file))
      throw refusal(`the output would replace an input, a file of your own in ${folder}`);
  }
}

function liesIn(folder: string, path: string): boolean {
  return relative(realpathSync(folder), realpathSync(dirname(path))).split(sep)[0] !== '..';
}

/**
 * Makes sure, before any work is done, that `file` can be written and would replace no input: none
 * of the files, and nothing in one of the folders but semrole's own earlier output.
 */
export async function checkDestination(file: string, inputs: Inputs): Promise<Destination> {
  try {
    const existing = statSync(file, { throwIfNoEntry: false, ...BIG });
    if (existing?.isDirectory() || /(^|[/\\])$/.test(file)) {
      throw new SemroleError('BAD_FILE', 'this is a folder', 'name a file to write', { file });
    }
    if (existing && !existing.isFile()) return { path: file };
    const folders = inputs.filter(
      (input): input is string => input !== undefined && isFolder(input),
    );
    if (existing) {
      await spareInputs(file, inputs, folders);
      accessSync(file, constants.W_OK);
    }
    const path = existing ? realpathSync(file) : file;
    const draft = claimDraft(path);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, '');
    rmSync(draft);
    return { path, draft, isAmongInputs: folders.some((folder) => liesIn(folder, path)) };
  } catch (error) {
    throw unwritable(error, file);
  }
}

/** As {@link checkDestination}, for a model, which is always put in place by renaming. */
export async function checkModelDestination(file: string, inputs: Inputs): Promise<string> {
  const { draft, path } = await checkDestination(file, inputs);
  if (draft !== undefined) return path;
  throw new SemroleError('BAD_FILE', 'this is no regular file', 'name a file to write', { file });
}
