import { expect, test } from '@jest/globals';
import { FrameLexicon, type Proposition } from '@semrole/core';
import { createScorer, FrameNetScorer } from '@semrole/scoring';
import { outcome, proposition, scored } from './support/builders.js';

const roles = ['Theme', 'Path', 'Time'].map((name) => ({ name, core: name !== 'Time' }));
const lexicon = new FrameLexicon('framenet', [
  { name: 'Motion', roles, units: [] },
  { name: 'Travel', roles, units: [] },
]);
const motion = (elements: string, token = 5) => proposition('Motion', token, elements);
const score = (gold: Proposition[], system: Proposition[]) =>
  scored(new FrameNetScorer(lexicon), gold, system);

test.each([
  ['a core role is 1 point and another 0.5', 'Theme:0-1 Time:1-2', 'Theme:0-1', [2, 0, 0.5]],
  ['an undefined role is 0.5', '', 'Mood:0-1', [1, 0.5, 0]],
  ['pieces are all or nothing', 'Theme:0-1 C-Theme:7-8', 'Theme:0-1', [1, 1, 1]],
  ['a repeated role is one item', 'Time:0-1 C-Time:7-8', 'Time:0-1 Time:7-8', [1.5, 0, 0]],
  ['pieces of Path count apart', 'Path:0-1 C-Path:7-8', 'Path:7-8', [2, 0, 1]],
])('%s', (_, gold, system, expected) => {
  expect(outcome(score([motion(gold)], [motion(system)]))).toEqual(expected);
});

test('a wrong frame loses all its roles', () => {
  const result = score([motion('Theme:0-1')], [proposition('Travel', 5, 'Theme:0-1')]);
  expect(outcome(result)).toEqual([0, 2, 2]);
  expect(result).toMatchObject({ frameAccuracy: 0, complete: 0, points: 2 });
  expect(result.roles).toMatchObject([{ role: 'Theme', correct: 0, excess: 1, missed: 1 }]);
});

test('a gold frame without annotated roles has none', () => {
  const gold = { ...motion(''), arguments: undefined };
  expect(outcome(score([gold], [motion('Time:0-1')]))).toEqual([1, 0.5, 0]);
});

test('of two frames on one target, the last is kept on either side', () => {
  const both = [proposition('Travel', 5, 'Theme:0-1'), motion('')];
  expect(score(both, [motion('')])).toMatchObject({ frames: 1, f1: 100, complete: 100 });
  expect(score([motion('')], both)).toMatchObject({ frames: 1, f1: 100, complete: 100 });
});

test('a target must match in all its words', () => {
  const longer = motion('');
  longer.predicate.spans = [[5, 7]];
  expect(outcome(score([longer], [motion('')]))).toEqual([0, 1, 1]);
});

test('a sentence without a gold frame is ignored', () => {
  const result = score([proposition('go.01', 5, 'A0:0-1')], [motion('Theme:0-1')]);
  expect(result).toMatchObject({ sentences: 0, counts: { excess: 0 } });
});

test('the report gives points and roles', () => {
  const scorer = createScorer('framenet', { lexicon });
  scored(scorer, [motion('Theme:0-1 Time:1-2'), motion('', 8)], [motion('Theme:0-1')]);
  expect(scorer.report()).toBe(`Sentences           :       1
Frames              :       2
Points              :     3.5
Frame accuracy      :   50.00
Complete structures :    0.00

                        corr.   excess   missed    prec.    rec.      F1
------------------------------------------------------------------------
 Overall, in points         2        0      1.5   100.00   57.14   72.73
------------------------------------------------------------------------
The 2 commonest of 2 roles, unweighted:
              Theme         1        0        0   100.00  100.00  100.00
               Time         0        0        1     0.00    0.00    0.00
------------------------------------------------------------------------
`);
});

test.each([undefined, new FrameLexicon('propbank', [])])('it needs a FrameNet lexicon', (other) => {
  expect(() => createScorer('framenet', { lexicon: other })).toThrow(
    expect.objectContaining({ code: 'MISSING_DATA' }),
  );
});
