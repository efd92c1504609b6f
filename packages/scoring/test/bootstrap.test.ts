import { expect, test } from '@jest/globals';
import { pairedBootstrap } from '@semrole/scoring';

/** Sentences of one proposition with one argument, right where the pattern has a 1. */
function system(pattern: string) {
  return [...pattern].map(Number).map((right) => ({
    correct: right,
    excess: 1 - right,
    missed: 1 - right,
    structures: 1,
    completeStructures: right,
  }));
}

test('the p-value equals the binomial tail', () => {
  // The first leads on 2 sentences of 10, so a sample doubles the lead with 4 or more such draws.
  const below = [1, 10, 45, 120].map((ways, draws) => ways * 0.2 ** draws * 0.8 ** (10 - draws));
  const tail = 1 - below.reduce((total, chance) => total + chance);
  const { f1, complete } = pairedBootstrap(system('1111111000'), system('0011111000'));
  expect(f1).toMatchObject({ first: 70, second: 50, difference: 20 });
  expect(Math.abs(f1.pValue - tail)).toBeLessThan(0.01);
  expect(complete.pValue).toBe(f1.pValue);
});

test('F1 and complete structures are tested apart', () => {
  const weaker = system('0'.repeat(30));
  const stronger = weaker.map((counts) => ({ ...counts, correct: 1 }));
  const { f1, complete } = pairedBootstrap(stronger, weaker, { samples: 99 });
  expect([f1.pValue, complete.pValue]).toEqual([0.01, 1]);
});

test('the seed fixes the result, and the order only its sign', () => {
  const [first, second] = [system('110110'), system('011000')];
  const run = (left: typeof first, right: typeof first, seed: number) =>
    pairedBootstrap(left, right, { samples: 500, seed }).f1;
  const { pValue, difference } = run(first, second, 7);
  expect(run(second, first, 7)).toMatchObject({ pValue, difference: -difference });
  expect(run(first, second, 8).pValue).not.toBe(pValue);
});

test('unpaired systems and a bad number of samples are refused', () => {
  expect(() => pairedBootstrap(system('11'), system('1'))).toThrow(
    'one system has 2 sentences and the other 1',
  );
  expect(() => pairedBootstrap(system('1'), [{ ...system('1')[0], structures: 2 }])).toThrow(
    'the gold propositions of sentence 1 differ',
  );
  expect(() => pairedBootstrap([], [], { samples: 0 })).toThrow('the number of samples is 0');
});
