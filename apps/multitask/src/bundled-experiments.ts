import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SemroleError } from '@semrole/core';

const FOLDER = fileURLToPath(new URL('../experiments/', import.meta.url));
const ENDING = '.json';

export function bundledExperiments(): string[] {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(ENDING));
  return files.map((file) => file.slice(0, -ENDING.length)).sort();
}

/** The user's file if there is one, and else the bundled experiment of that name. */
export function findExperiment(nameOrPath: string): string {
  if (statSync(nameOrPath, { throwIfNoEntry: false })?.isDirectory() === false) return nameOrPath;
  const names = bundledExperiments();
  const name = nameOrPath.toLowerCase();
  if (names.includes(name)) return join(FOLDER, name + ENDING);
  const remedy = `give the path of a JSON file, or one of ${names.join(', ')}`;
  throw new SemroleError('BAD_FILE', `there is no experiment "${nameOrPath}"`, remedy);
}
