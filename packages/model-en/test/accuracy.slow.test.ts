import { describe, expect, jest, test } from '@jest/globals';
import { outputOf, ROOT } from '../../../test/support/workspace.js';

jest.setTimeout(300_000);

/** About 0.2 below the figures of docs/results.md. */
const FLOORS = [
  ['english', { f1: 83.7, las: 89.9, senses: 93.8 }],
  ['english-fast', { f1: 79, las: 86.5, senses: 92.9 }],
] as const;

(process.env.SEMROLE_DATA ? describe : describe.skip)(
  'on EWT dev, with predicate positions given',
  () => {
    test.each(FLOORS)('%s keeps its accuracy', async (model, floor) => {
      const parameters = `evaluate ewt:dev --predict trees,frames --json --model ${model}`.split(
        ' ',
      );
      const output = await outputOf([process.execPath, 'packages/cli/dist/bin.js', ...parameters], {
        cwd: ROOT,
      });
      const { f1, stages } = JSON.parse(output);
      expect(f1).toBeGreaterThan(floor.f1);
      expect(stages.syntax.las).toBeGreaterThan(floor.las);
      expect(stages.predicates.frameAccuracy).toBeGreaterThan(floor.senses);
    });
  },
);
