import { describe, expect, test } from '@jest/globals';
import { failedRecord, parseRecord, SemroleError, type Proposition } from '@semrole/core';
import {
  compareSentence,
  createScorer,
  formatConfusion,
  joinArguments,
  SpanScorer,
  type Metric,
} from '@semrole/scoring';
import { outcome, proposition, scored, sentence } from './support/builders.js';

const say = (roles: string, token = 5) => proposition('say.01', token, roles);
const conll = (gold: Proposition[], system: Proposition[]) =>
  scored(new SpanScorer('conll2005'), gold, system);
const endToEnd = (gold: Proposition[], system: Proposition[]) =>
  scored(new SpanScorer('end-to-end'), gold, system);

describe('arguments', () => {
  test('a broken argument with only its first piece is one excess and one miss', () => {
    const words = 'The bridge , she said , is closed';
    const counts = new SpanScorer('conll2005').add(
      sentence(words, say('A1:0-2 A0:3-4 C-A1:6-8', 4)),
      sentence(words, say('A1:0-2 A0:3-4', 4)),
    );
    expect(counts).toEqual({
      correct: 1,
      excess: 1,
      missed: 1,
      structures: 1,
      completeStructures: 0,
    });
  });

  test.each([
    ['pieces count once, in any order', 'A1:0-2 C-A1:6-8', 'C-A1:6-8 A1:0-2', [1, 0, 0]],
    ['a lone C-X is an X', 'A1:6-8', 'C-A1:6-8', [1, 0, 0]],
    ['C-X joins the latest X', 'A1:0-1 A1:2-3 C-A1:6-7', 'A1:0-1', [1, 0, 1]],
    ['a second X is not a piece', 'A1:0-2 C-A1:6-8', 'A1:0-2 A1:6-8', [0, 2, 1]],
    ['R-X is a label of its own', 'R-A0:0-1', 'A0:0-1', [0, 1, 1]],
    ['a repeated argument is right once', 'A0:0-1', 'A0:0-1 A0:0-1', [1, 1, 0]],
  ])('%s', (_, gold, system, expected) => {
    expect(outcome(conll([say(gold)], [say(system)]))).toEqual(expected);
  });

  test('joinArguments keeps the pieces of each whole', () => {
    const joined = joinArguments(say('C-ARG1:6-8 ARG0:3-4 ARG1:0-2').arguments ?? []);
    expect(joined.map(({ role, spans }) => `${role} ${spans.join(' ')}`)).toEqual([
      'ARG1 0,2 6,8',
      'ARG0 3,4',
    ]);
  });
});

describe('propositions', () => {
  const withLemma = (lemma: string): Proposition => ({
    ...say('A0:0-1'),
    predicate: { token: 5, spans: [[5, 6]], lemma },
  });

  test('a spurious one costs nothing in CoNLL-2005, and its arguments end to end', () => {
    expect(outcome(conll([], [say('A0:0-1')]))).toEqual([0, 0, 0]);
    expect(outcome(endToEnd([], [say('A0:0-1')]))).toEqual([0, 1, 0]);
  });

  test('another lemma misses everything in CoNLL-2005 alone', () => {
    expect(outcome(conll([withLemma('say')], [withLemma('tell')]))).toEqual([0, 0, 1]);
    expect(outcome(endToEnd([withLemma('say')], [withLemma('tell')]))).toEqual([1, 0, 0]);
  });

  test('a missing one is perfect if it has no arguments', () => {
    expect(conll([say('', 2), say('A0:0-1')], []).complete).toBe(50);
  });

  test('senses and V spans stay outside the score', () => {
    const system = proposition('say.02', 5, 'A0:0-1');
    system.predicate.spans = [[5, 7]];
    expect(conll([say('A0:0-1')], [system])).toMatchObject({
      f1: 100,
      complete: 100,
      predicates: { correct: 0, excess: 1, missed: 1 },
    });
  });

  test('only those of PropBank or of no scheme count', () => {
    const gold = [proposition('Statement', 5, 'Speaker:0-1'), say('A0:0-1')];
    expect(outcome(endToEnd(gold, [{ ...say('A0:0-1'), scheme: undefined }]))).toEqual([1, 0, 0]);
  });

  test('what gold does not annotate is not scored', () => {
    const unannotated = { ...say(''), arguments: undefined };
    expect(endToEnd([unannotated], [say('A0:0-1')]).counts).toMatchObject({
      excess: 0,
      structures: 0,
    });
    const gold = parseRecord({ tokens: ['Bees', 'swarm'] });
    const system = sentence('Bees swarm', say('A0:0-1', 1));
    expect(new SpanScorer('end-to-end').add(gold, system).excess).toBe(0);
  });

  test('compareSentence lists them from left to right, with the arguments at fault', () => {
    const gold = sentence('a b c d', say('A0:0-1', 3));
    const system = sentence('a b c d', say('A1:0-1', 3), say('', 1));
    expect(compareSentence(gold, system, 'end-to-end')).toMatchObject([
      { gold: undefined, system: { predicate: { token: 1 } } },
      { correct: [], confused: [[{ role: 'ARG0' }, { role: 'ARG1' }]] },
    ]);
  });
});

describe('alignment', () => {
  const gold = sentence('Ex - crews laid new track', say('A0:0-3 A1:4-6 AM-TMP:1-2', 3));
  const retokenised = sentence('Ex-crews laid new track', say('A0:0-1 A1:3-4', 1));

  test('end to end, other tokens are aligned by their characters', () => {
    const counts = new SpanScorer('end-to-end').add(gold, retokenised);
    expect(counts).toMatchObject({ correct: 1, excess: 1, missed: 2 });
  });

  test('CoNLL-2005 refuses other tokens, and names the way out', () => {
    expect(() => new SpanScorer('conll2005').add(gold, retokenised)).toThrow(
      'the gold sentence ("Ex - crews laid new track", 6 tokens) does not match the system\'s sentence ("Ex-crews laid new track", 4 tokens); label the gold tokens, or score with the end-to-end metric',
    );
  });

  test.each(['conll2005', 'conll2009', 'end-to-end'] as const)(
    '%s refuses another sentence, even of the same length',
    (metric) => {
      for (const words of ['Bees swarm', 'Six other words are here now']) {
        expect(() => createScorer(metric).add(gold, sentence(words))).toThrow(
          expect.objectContaining({ code: 'MISALIGNED' }),
        );
      }
    },
  );

  test.each(['_ _ _ _', '-LRB- Bees swarm -RRB-'])('"%s" stands for the gold words', (words) => {
    const [expected, found] = ['( Bees swarm )', words].map((text) =>
      sentence(text, say('A0:1-2', 2)),
    );
    expect(new SpanScorer('conll2005').add(expected, found).correct).toBe(1);
  });

  test('a sentence that could not be labelled misses everything', () => {
    const failed = failedRecord({ text: '' }, new SemroleError('LIMIT_EXCEEDED', 'long', 'cut'));
    expect(new SpanScorer('conll2005').add(gold, failed).missed).toBe(3);
  });
});

describe('reports', () => {
  const scorer = new SpanScorer('conll2005');
  const score = scored(scorer, [say('A0:0-1 A1:1-2 AM-TMP:2-3')], [say('A0:0-1 A2:1-2 A0:7-8')]);

  test('the layout is that of srl-eval.pl', () => {
    expect(scorer.report()).toBe(`Number of Sentences    :           1
Number of Propositions :           1
Percentage of perfect props :   0.00

              corr.  excess  missed    prec.    rec.      F1
------------------------------------------------------------
   Overall        1       2       2    33.33   33.33   33.33
----------
        A0        1       1       0    50.00  100.00   66.67
        A1        0       0       1     0.00    0.00    0.00
        A2        0       1       0     0.00    0.00    0.00
    AM-TMP        0       0       1     0.00    0.00    0.00
------------------------------------------------------------
         V        1       0       0   100.00  100.00  100.00
------------------------------------------------------------
`);
  });

  test('an exact tie rounds to even, as in Perl', () => {
    const tied = new SpanScorer('conll2005');
    scored(tied, [say('A0:0-1 '.repeat(32))], [say('A0:0-1')]);
    expect(tied.report()).toContain('100.00    3.12');
  });

  test('control characters in a role stay text', () => {
    const odd = new SpanScorer('conll2005');
    const { confusion } = scored(odd, [say('\x1b[2J:0-1')], []);
    for (const text of [odd.report(), formatConfusion(confusion)]) {
      expect(text).toContain('\\x1b[2J');
    }
  });

  test('the confusion table pools rare roles', () => {
    expect(formatConfusion(score.confusion, 2)).toBe(`gold \\ system  A0  A1  (other)  (none)
           A0   1   .        .       .
           A1   .   .        1       .
      (other)   .   .        .       1
       (none)   1   .        .       .
`);
  });
});

test('an unknown metric is refused', () => {
  expect(() => createScorer('bleu' as Metric)).toThrow(
    'the metric "bleu" is unknown; use one of conll2005, conll2009, framenet, end-to-end',
  );
});
