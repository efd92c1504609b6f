import { describe, expect, test } from '@jest/globals';
import { Lattice, type LatticeProblem } from '@semrole/constraint-dp';
import { Random } from '@semrole/core';
import { Enumerator, obeys } from './support/enumerator.js';
import { loadHighs, solveWithHighs } from './support/ilp.js';
import {
  randomConstraints,
  randomSpans,
  range,
  roleInventory,
  singleWords,
} from './support/problems.js';

function largestGap(left: ArrayLike<number>, right: ArrayLike<number>) {
  expect(left.length).toBe(right.length);
  return Math.max(0, ...range(0, left.length).map((at) => Math.abs(left[at] - right[at])));
}

/** What the enumerator computes, or undefined where the problem is infeasible. */
function attempt<Result>(compute: () => Result) {
  try {
    return compute();
  } catch (error) {
    if (String(error).includes('no assignment obeys')) return undefined;
    throw error;
  }
}

function expectSameDecoding(problem: LatticeProblem, count: number) {
  const lattice = new Lattice(problem);
  const expected = attempt(() => new Enumerator(problem).kBest(count));
  if (!expected) {
    expect(() => lattice.best()).toThrow('no assignment obeys');
    expect(() => lattice.kBest(count)).toThrow('no assignment obeys');
    return;
  }
  const found = lattice.kBest(count);
  const [foundScores, scores] = [found, expected].map((list) => list.map(({ score }) => score));
  expect(largestGap(foundScores, scores)).toBeLessThan(1e-9);
  expect(found.every(({ roles }) => obeys(problem, roles))).toBe(true);
  expect(new Set(found.map(({ roles }) => roles.join())).size).toBe(found.length);
  expect(lattice.best()).toEqual(found[0]);
}

function expectSameSums(problem: LatticeProblem) {
  const lattice = new Lattice(problem);
  const enumerator = new Enumerator(problem);
  const logPartition = attempt(() => enumerator.logPartition());
  if (logPartition === undefined) {
    expect(() => lattice.logPartition()).toThrow('no assignment obeys');
    expect(() => lattice.marginals()).toThrow('no assignment obeys');
    return;
  }
  expect(lattice.logPartition()).toBeCloseTo(logPartition, 8);
  expect(largestGap(lattice.marginals(), enumerator.marginals())).toBeLessThan(1e-9);
}

describe('the lattice equals enumeration', () => {
  const draws: Record<string, (random: Random) => number> = {
    'ordinary scores': (random) => 6 * random.next() - 3,
    'many ties': (random) => random.integer(3),
    'scores far past the range of exp': (random) => 5000 * random.integer(4) + random.next(),
    'scores at the edge of underflow': (random) => 800 * random.next(),
    'forbidden pairs and forced spans': (random) =>
      random.next() < 0.3 ? -Infinity : 4 * random.next(),
  };

  test.each(Object.keys(draws))('with %s', (kind) => {
    const random = new Random(1);
    for (let trial = 0; trial < 120; trial++) {
      const spans = randomSpans(random, random.integer(7), 2 + random.integer(6), 3);
      const roleCount = 1 + random.integer(5);
      const scores = range(0, spans.length * roleCount).map(() => draws[kind](random));
      const constraints = randomConstraints(random, roleCount);
      const problem = { spans, roleCount, scores, constraints };
      expectSameDecoding(problem, trial % 10 === 0 ? 10_000 : 8);
      expectSameSums(problem);
    }
  });

  test.each([
    { favoured: 'C- and R- roles', bases: 10, unique: 3, firstFavoured: 11, count: 1 },
    { favoured: 'R- roles', bases: 10, unique: 3, firstFavoured: 21, count: 20 },
    { favoured: 'no roles', bases: 12, unique: 12, firstFavoured: Infinity, count: 500 },
  ])('when the rules outnumber the bits, and scores favour $favoured', (sizes) => {
    const random = new Random(2);
    const { roleCount, constraints } = roleInventory(sizes.bases, sizes.unique);
    const scores = range(0, 3 * roleCount).map(
      (cell) => random.next() + (cell % roleCount >= sizes.firstFavoured ? 5 : 0),
    );
    expectSameDecoding({ spans: singleWords(3), roleCount, scores, constraints }, sizes.count);
  });
});

describe('the lattice equals HiGHS', () => {
  test.each([
    { spanCount: 25, bases: 18, unique: 6, nullBonus: 0.8 },
    { spanCount: 20, bases: 18, unique: 4, nullBonus: 0 },
    { spanCount: 60, bases: 4, unique: 3, nullBonus: 0.3 },
    { spanCount: 30, bases: 12, unique: 11, nullBonus: 0.5 },
  ])('on $spanCount spans with $unique unique roles', async (sizes) => {
    const highs = await loadHighs();
    const random = new Random(3);
    const { roleCount, constraints } = roleInventory(sizes.bases, sizes.unique);
    for (let trial = 0; trial < 2; trial++) {
      const spans = randomSpans(random, sizes.spanCount, 25, 8);
      const scores = range(0, spans.length * roleCount).map(
        (cell) => 10 * (cell % roleCount === 0 ? sizes.nullBonus : random.next()),
      );
      const problem = { spans, roleCount, scores, constraints };
      const { roles, score } = new Lattice(problem).best();
      expect(obeys(problem, roles)).toBe(true);
      expect(score).toBeCloseTo(solveWithHighs(highs, problem).score, 6);
    }
  });
});
