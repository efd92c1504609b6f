import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { SemroleError } from '@semrole/core';
import { modelPath, type Plan } from './plan.js';
import { writeStart } from './start.js';
import { writeWhole, type Work } from './work.js';

/** This file runs bundled, from `recipe/dist`. */
const RECIPE = fileURLToPath(new URL('..', import.meta.url));
const PYTHON = fileURLToPath(new URL('../../scripts/python.js', import.meta.url));

/** Trains a network, or goes on with it. It is then exported, unless it has `texts` to label. */
export async function runNetwork(
  work: Work,
  name: keyof Plan['networks'],
  texts: readonly string[] = [],
): Promise<void> {
  const { start, sources, networks } = work.plan;
  work.settle(name, networks[name]);
  if (texts.length === 0 && existsSync(work.path(name, 'network.json'))) return;
  if (start && name !== 'teacher')
    await writeStart(modelPath(start, name), work.path(name, 'start'));
  const modelLabelled = existsSync(sources.modelLabelled)
    ? sources.modelLabelled
    : work.path('model-labelled.jsonl');
  writeWhole(work.path('sources.json'), JSON.stringify({ ...sources, modelLabelled }));
  const command = [PYTHON, '-m', 'networks', work.folder, name, ...texts];
  if (spawnSync(process.execPath, command, { cwd: RECIPE, stdio: 'inherit' }).status === 0) return;
  const remedy = 'mend what it says above, and run the same command to go on';
  throw new SemroleError('MISSING_DATA', `PyTorch stopped before ${name} was trained`, remedy);
}
