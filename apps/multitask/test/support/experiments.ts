import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, scratchFolder } from '../../../../test/support/workspace.js';
import type { LoadOptions } from '../../src/experiment/load.js';
import { openPlanner } from '../../src/run-experiment.js';

export const EXPERIMENTS = join(ROOT, 'apps/multitask/experiments');
export const BIN = join(ROOT, 'apps/multitask/dist/bin.js');

const scratch = scratchFolder();

export const newFolder = () => mkdtempSync(join(scratch, 'case-'));
export const demoData = (name: string) => join(EXPERIMENTS, 'demo-data', name);

export const FRAMENET = {
  task: 'framenet',
  train: demoData('framenet-train.jsonl'),
  lexicon: demoData('frame'),
  predict: ['frames'],
};
export const PROPBANK = { task: 'spans', train: demoData('propbank-train.jsonl') };

/** A small experiment on the demo's sentences, with `changes` over its top-level settings. */
export function experiment(changes: object = {}) {
  return {
    tasks: { framenet: FRAMENET, propbank: PROPBANK },
    dev: demoData('framenet-dev.jsonl'),
    tests: { Test: demoData('framenet-test.jsonl') },
    experts: 2,
    hyperparameters: { epochs: 3, spanSize: 8, frameSize: 4, roleSize: 4, hiddenSize: 16 },
    systems: { alone: { tasks: ['framenet'] }, joint: { tasks: ['framenet', 'propbank'] } },
    ...changes,
  };
}

export function writeExperiment(content: object | string, folder = newFolder()) {
  const file = join(folder, 'experiment.json');
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  return file;
}

export function plannerOf(changes: object = {}, options: LoadOptions & { out?: string } = {}) {
  return openPlanner(writeExperiment(experiment(changes)), { out: newFolder(), ...options });
}

/** Runs the built command in `cwd`. */
export function multitask(cwd: string, ...parameters: string[]) {
  return run([process.execPath, BIN, ...parameters], { cwd });
}
