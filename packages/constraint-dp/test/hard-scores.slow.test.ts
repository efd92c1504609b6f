import { expect, test } from '@jest/globals';
import { Lattice } from '@semrole/constraint-dp';
import { Random } from '@semrole/core';
import { obeys } from './support/enumerator.js';
import { loadHighs, solveWithHighs } from './support/ilp.js';
import { range, roleInventory, singleWords } from './support/problems.js';

const BASES = 18;

function noise(seed: number, words: number, referenceBonus: number) {
  const random = new Random(seed);
  const { roleCount, constraints } = roleInventory(BASES, 6);
  const scores = range(0, words * roleCount).map(
    (cell) => random.next() + (cell % roleCount > 2 * BASES ? referenceBonus : 0),
  );
  return { spans: singleWords(words), roleCount, scores, constraints };
}

test.each([1, 2, 3])(
  'pure noise, which breaks dozens of rules, equals HiGHS (%d)',
  async (seed) => {
    const problem = noise(seed, 40, 0);
    const { roles, score } = new Lattice(problem).best();
    expect(obeys(problem, roles)).toBe(true);
    expect(score).toBeCloseTo(solveWithHighs(await loadHighs(), problem).score, 6);
  },
);

test('scores built to break every reference rule end in a named limit', () => {
  expect(() => new Lattice(noise(1, 30, 10)).best()).toThrow(
    expect.objectContaining({ code: 'LIMIT_EXCEEDED' }),
  );
});
