import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { SemroleError } from '@semrole/core';
import envPaths from 'env-paths';
import type { Dataset } from './dataset.js';

/** A draft that is older was left by a run that was killed. */
const LONGEST_FETCH_MS = 24 * 60 * 60 * 1000;

export interface RootOptions {
  /** The folder of named data. By default `$SEMROLE_DATA`, or else the user's cache folder. */
  root?: string;
}

export function dataRoot({ root }: RootOptions = {}): string {
  return resolve(root || process.env.SEMROLE_DATA || envPaths('semrole', { suffix: '' }).cache);
}

/** The path of the dataset's first entry, if all of one of its layouts is there. */
export function locate({ folder, layouts }: Dataset, root: string): string | undefined {
  return layouts
    .map((entries) => entries.map((entry) => join(root, folder, entry)))
    .find((paths) => paths.every((path) => existsSync(path)))?.[0];
}

export function requirePresent(dataset: Dataset, root: string): string {
  const path = locate(dataset, root);
  if (path !== undefined) return path;
  throw new SemroleError(
    'MISSING_DATA',
    `${dataset.info.name} is not in ${root}`,
    `run "semrole data fetch ${dataset.info.name}", or set SEMROLE_DATA to the folder that holds it`,
  );
}

/**
 * A folder for one fetch alone, under the root, since only a move within one file system is atomic.
 * A process id would not do for its name: containers that share a root often have the same one.
 */
export async function newDraft({ info }: Dataset, root: string): Promise<string> {
  await mkdir(root, { recursive: true });
  for (const name of await readdir(root)) {
    if (!/^\.[\w.-]+\.partial(-\w{6})?$/.test(name)) continue;
    const changed = statSync(join(root, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - changed > LONGEST_FETCH_MS) {
      await rm(join(root, name), { recursive: true, force: true });
    }
  }
  return mkdtemp(join(root, `.${info.name}.partial-`));
}

/**
 * Moves the prepared entries into place. The old ones go first, and a dataset counts as present only
 * when all are there, so not even a kill leaves two versions mixed.
 */
export function install(dataset: Dataset, draft: string, root: string): string {
  const [entries] = dataset.layouts;
  const folder = join(root, dataset.folder);
  mkdirSync(folder, { recursive: true });
  for (const entry of entries.filter((name) => existsSync(join(folder, name)))) {
    renameSync(join(folder, entry), join(draft, `${entry}.old`));
  }
  for (const entry of entries) renameSync(join(draft, entry), join(folder, entry));
  return join(folder, entries[0]);
}
