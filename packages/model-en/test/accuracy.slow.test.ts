import { describe, expect, jest, test } from '@jest/globals';
import { outputOf, ROOT } from '../../../test/support/workspace.js';

jest.setTimeout(300_000);

/** About 0.2 below the figures of docs/results.md. */
const FLOORS = [
  ['english', { f1: 82.8, las: 89.3, senses: 93.3 }],
  ['english-fast', { f1: 77.8, las: 85.8, senses: 92.3 }],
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
