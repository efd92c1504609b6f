import { expect, test } from '@jest/globals';
import type { Proposition } from '@semrole/core';
import { formatWithoutSenses, HeadScorer } from '@semrole/scoring';
import { outcome, parsed, proposition, scored } from './support/builders.js';

const sell = (roles: string, frame = 'sell.01') => proposition(frame, 1, roles);
const score = (gold: Proposition[], system: Proposition[]) =>
  scored(new HeadScorer(), gold, system);

test.each([
  ['sell.1', 100],
  ['vend.01', 100],
  ['sell.10', 0],
  ['sell.LV', 0],
])('%s against sell.01 scores %d', (frame, f1) => {
  expect(score([sell('')], [sell('', frame)]).f1).toBe(f1);
});

test('arguments count under a wrong sense, but the proposition does not', () => {
  expect(score([sell('A0:0-1')], [sell('A0:0-1', 'sell.02')])).toMatchObject({
    f1: 50,
    complete: 0,
    withoutSenses: { f1: 100, complete: 100 },
    unlabelled: { semantics: { f1: 100 } },
  });
});

test('a spurious predicate costs itself and its arguments', () => {
  expect(outcome(score([], [sell('A0:0-1')]))).toEqual([0, 2, 0]);
});

test('A|B is two arguments, and C- is a plain label', () => {
  const { withoutSenses, unlabelled } = score(
    [sell('A0|A1:0-1 C-A1:3-4')],
    [sell('A1:0-1 A1:3-4')],
  );
  expect(withoutSenses).toMatchObject({ correct: 1, excess: 1, missed: 2 });
  expect(unlabelled.arguments).toMatchObject({ correct: 2, excess: 0, missed: 1 });
});

test('a longer span is scored by its head, which needs a tree', () => {
  const tree = 'Ada/NNP/1/nsubj sold/VBD/-/root a/DT/3/det loom/NN/1/obj';
  const counts = new HeadScorer().add(parsed(tree, sell('A1:2-4')), parsed(tree, sell('A1:3-4')));
  expect(counts.correct).toBe(2);
  expect(() => score([sell('A1:2-4')], [])).toThrow(
    expect.objectContaining({ code: 'MISSING_LAYER' }),
  );
});

test('the layout is that of eval09.pl', () => {
  const scorer = new HeadScorer();
  scorer.add(
    parsed('Ada/N/1/SBJ sold/V/-/ROOT a/D/3/NMOD loom/N/1/OBJ', sell('A0:0-1 A1:3-4')),
    parsed('Ada/N/1/OBJ sold/V/-/ROOT a/D/1/NMOD loom/N/1/OBJ', sell('A1:0-1')),
  );
  expect(scorer.report().split('\n')).toEqual(
    expect.arrayContaining([
      '  Labeled   attachment score: 2 / 4 * 100 = 50.00 %',
      '  Unlabeled attachment score: 3 / 4 * 100 = 75.00 %',
      '  Label accuracy score:       3 / 4 * 100 = 75.00 %',
      '  Labeled recall:             (0 + 1) / (2 + 1) * 100 = 33.33 %',
      '  Unlabeled F1:               80.00 ',
      '  Labeled macro recall:       41.67 %',
      '  Exact overall match:        0 / 1 * 100 = 0.00 %',
      '  Unlabeled micro precision:  (3 + 1 + 1) / (4 + 1 + 1) * 100 = 83.33 %',
    ]),
  );
  expect(formatWithoutSenses(scorer.result())).toContain(
    '  Unlabeled recall:           1 / 2 * 100 = 50.00 %\n',
  );
});
