import { expect, jest, test } from '@jest/globals';
import { describeWithData } from '../../../test/support/data.js';
import { outputOf, ROOT } from '../../../test/support/workspace.js';

jest.setTimeout(300_000);

/** About 0.2 below the figures of docs/results.md. */
const FLOORS = [
  ['english', 'ewt:dev', { f1: 84.1, frames: 93.9, las: 90 }],
  ['english', 'framenet-1.7:dev --scheme framenet', { f1: 79.1, frames: 90 }],
  ['english-fast', 'ewt:dev', { f1: 79.1, frames: 93.1, las: 86.7 }],
  ['english-fast', 'framenet-1.7:dev --scheme framenet', { f1: 75.1, frames: 89 }],
] as const;

describeWithData('with tokens and predicates given', () => {
  test.each(FLOORS)('%s keeps its accuracy on %s', async (model, corpus, floors) => {
    const command = `evaluate ${corpus} --predict trees,frames --json --model ${model}`.split(' ');
    const output = await outputOf([process.execPath, 'packages/cli/dist/bin.js', ...command], {
      cwd: ROOT,
    });
    const { f1, stages } = JSON.parse(output);
    const scores = { f1, frames: stages.predicates.frameAccuracy, las: stages.syntax?.las };
    for (const [name, floor] of Object.entries(floors)) expect(scores[name]).toBeGreaterThan(floor);
  });
});
