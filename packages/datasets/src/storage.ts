import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Dataset } from './dataset.js';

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
