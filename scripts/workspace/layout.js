import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** What set-up keeps outside node_modules, which pnpm may empty. */
export const CACHE = join(ROOT, '.cache');

/** The built entry point of each command. */
export const COMMANDS = {
  semrole: join(ROOT, 'packages/cli/dist/bin.js'),
  'semrole-multitask': join(ROOT, 'apps/multitask/dist/bin.js'),
};

export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/** The folder of every package and app. */
export function workspaceFolders() {
  return ['packages', 'apps']
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')));
}

/** The worker entry points under a folder, relative to it. */
export function findWorkers(folder) {
  return readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('-worker.ts'));
}
