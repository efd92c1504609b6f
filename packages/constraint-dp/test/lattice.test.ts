import { describe, expect, test } from '@jest/globals';
import { Lattice, type Constraints, type LatticeProblem } from '@semrole/constraint-dp';
import { Random, type Span } from '@semrole/core';
import { randomSpans, range, roleInventory, singleWords } from './support/problems.js';

function overWords(rows: number[][], constraints?: Constraints) {
  const spans = singleWords(rows.length);
  return new Lattice({ spans, roleCount: rows[0].length, scores: rows.flat(), constraints });
}

function coded(code: string, message: string) {
  return expect.objectContaining({ code, message: expect.stringContaining(message) });
}

describe('decoding', () => {
  const prefersSecondRoleFirst = [
    [0, 1, 5],
    [0, 2, 0],
  ];

  test('a continuation needs its base before it', () => {
    expect(overWords(prefersSecondRoleFirst, { continues: [[2, 1]] }).best().roles).toEqual([1, 1]);
  });

  test('a reference may come before its base', () => {
    expect(overWords(prefersSecondRoleFirst, { refersTo: [[2, 1]] }).best().roles).toEqual([2, 1]);
  });

  test('ties go to the null role, then the shorter span, then the lower role', () => {
    expect(overWords([[1, 1, 1]]).best().roles).toEqual([0]);
    const long: Span = [0, 2];
    const short: Span = [0, 1];
    const scores = [0, 1, 1, 0, 1, 1];
    expect(new Lattice({ spans: [long, short], roleCount: 3, scores }).best().roles).toEqual([
      0, 1,
    ]);
    expect(new Lattice({ spans: [short, long], roleCount: 3, scores }).best().roles).toEqual([
      1, 0,
    ]);
  });

  test('no spans is a problem with one assignment', () => {
    const lattice = new Lattice({ spans: [], roleCount: 3, scores: [] });
    expect(lattice.kBest(3)).toEqual([{ roles: [], score: 0 }]);
    expect(lattice.logPartition()).toBe(0);
    expect(lattice.marginals()).toHaveLength(0);
  });

  test('the caller may reuse the score array', () => {
    const scores = Float32Array.of(0, 1);
    const lattice = new Lattice({ spans: [[0, 1]], roleCount: 2, scores });
    scores.reverse();
    expect(lattice.best()).toEqual({ roles: [1], score: 1 });
  });
});

describe('sums', () => {
  test('marginals are the gradient of the log-partition', () => {
    const random = new Random(1);
    const { roleCount, constraints } = roleInventory(18, 6);
    const spans = randomSpans(random, 25, 20, 6);
    const scores = range(0, spans.length * roleCount).map(() => 4 * random.next());
    const latticeOf = (values: number[]) =>
      new Lattice({ spans, roleCount, scores: values, constraints });
    const marginals = latticeOf(scores).marginals();
    for (let cell = 0; cell < scores.length; cell += 37) {
      const [above, below] = [1e-4, -1e-4].map((step) =>
        latticeOf(scores.with(cell, scores[cell] + step)).logPartition(),
      );
      expect(marginals[cell]).toBeCloseTo((above - below) / 2e-4, 7);
    }
  });

  test('a huge negative null score costs the others no precision', () => {
    const lattice = overWords([[-1e30, Math.log(1), Math.log(3)]]);
    expect(lattice.logPartition()).toBeCloseTo(Math.log(4), 12);
    expect(lattice.marginals()[2]).toBeCloseTo(0.75, 12);
  });

  test('huge tied scores still share the probability', () => {
    const row = [0, 1e30];
    expect([...overWords([row, row], { unique: [1] }).marginals()]).toEqual([0.5, 0.5, 0.5, 0.5]);
  });

  test('512 words with 11 unique roles match the closed form', () => {
    const [words, unique] = [512, 11];
    const rows = range(0, words).map(() => range(0, unique + 1).map(() => 0));
    const lattice = overWords(rows, { unique: range(1, unique + 1) });
    // Choose which roles are used, and then a word for each.
    const ways = (roles: number, free: number): number =>
      roles === 0 ? 1 : ways(roles - 1, free) + free * ways(roles - 1, free - 1);
    expect(lattice.logPartition()).toBeCloseTo(Math.log(ways(unique, words)), 8);
    const share = ways(unique - 1, words - 1) / ways(unique, words);
    expect(lattice.marginals()[300 * (unique + 1) + 5]).toBeCloseTo(share, 10);
  });
});

describe('refusals', () => {
  const valid = { spans: singleWords(2), roleCount: 2, scores: [0, 1, 0, 1] };
  const spans = (...bounds: number[]): Span[] => [
    [bounds[0], bounds[1]],
    [bounds[2], bounds[3]],
  ];

  test.each<[Partial<LatticeProblem>, string]>([
    [{ scores: [0, 1, NaN, 1] }, 'the score of span 1 and role 0 is NaN'],
    [{ scores: [0, Infinity, 0, 1] }, 'the score of span 0 and role 1 is Infinity'],
    [{ scores: [0, 1] }, 'there are 2 scores for 2 spans and 2 roles'],
    [{ roleCount: 0 }, 'roleCount is 0'],
    [{ spans: spans(1, 3, 1, 3) }, 'spans 0 and 1 are both [1, 3]'],
    [{ spans: spans(0, 1, 2, 2) }, 'span 1 is [2, 2]'],
    [{ spans: spans(0.5, 1, 2, 3) }, 'span 0 is [0.5, 1]'],
    [{ constraints: { unique: [0] } }, '"unique" names role 0'],
    [{ constraints: { refersTo: [[1, 2]] } }, '"refersTo" names role 2'],
    [{ constraints: { continues: [[1, 1]] } }, '"continues" pairs role 1 with itself'],
  ])('%j', (change, message) => {
    expect(() => new Lattice({ ...valid, ...change })).toThrow(coded('BAD_PROBLEM', message));
  });

  test('two forced spans that overlap', () => {
    const scores = [-Infinity, 0, -Infinity, 0];
    const lattice = new Lattice({ spans: spans(0, 2, 1, 3), roleCount: 2, scores });
    expect(() => lattice.best()).toThrow(coded('BAD_PROBLEM', 'no assignment obeys'));
    expect(() => lattice.marginals()).toThrow(coded('BAD_PROBLEM', 'no assignment obeys'));
  });

  test.each([0, 1.5, NaN])('k = %d', (count) => {
    expect(() => new Lattice(valid).kBest(count)).toThrow(coded('BAD_OPTION', `k is ${count}`));
  });

  test('13 unique roles', () => {
    expect(() => overWords([range(0, 14)], { unique: range(1, 14) })).toThrow(
      coded('LIMIT_EXCEEDED', '13 roles must be unique, and the limit is 12'),
    );
  });

  test('a table too large to hold', () => {
    const rows = range(0, 4097).map(() => range(0, 13));
    expect(() => overWords(rows, { unique: range(1, 13) }).logPartition()).toThrow(
      coded('LIMIT_EXCEEDED', 'the lattice has 16781312 states'),
    );
  });
});

test('frozen constraints, which are read once, serve problems that forbid different roles', () => {
  const loose = { unique: [1], continues: [[2, 1] as const] };
  const frozen = Object.freeze({ ...loose });
  const spans = [0, 1].map((start) => [start, start + 1] as const);
  for (const scores of [
    [0, -Infinity, 2, 0, -Infinity, 3],
    [0, 4, 2, 0, 5, 3],
    [0, 4, 2, 1, 0, 5, 3, 6],
  ]) {
    const [one, other] = [loose, frozen].map(
      (constraints) => new Lattice({ spans, roleCount: scores.length / 2, scores, constraints }),
    );
    expect([other.best(), other.marginals()]).toEqual([one.best(), one.marginals()]);
  }
});
