import { expect, test } from '@jest/globals';
import { parseRecord } from '@semrole/core';
import { isAuxiliary, isVerbal, PredicateDetector } from '@semrole/frame-id';
import { parsed, proposition } from '../../../test/support/sentences.js';
import { clause, FRAMENET, phrasal, PROPBANK, reloaded } from './corpus.js';

const predicatesOf = (detector, sentence) =>
  detector.detect(sentence).map((each) => each.predicate);

const corpus = [
  clause('play', 'games', 'play.01'),
  clause('pick', 'plums', 'pick.01'),
  clause('reject', 'offers', 'reject.01'),
  phrasal('pick', 'up', 'pick_up.04'),
  { ...parsed('Two/CD/1/nummod coffees/NNS/-/root'), propositions: [] },
];
const detector = PredicateDetector.train(corpus, { scheme: 'propbank', lexicon: PROPBANK });

test('fits a tiny set, and reloads', () => {
  const loaded = PredicateDetector.fromTensors(reloaded(detector.toTensors()), {
    lexicon: PROPBANK,
  });
  for (const sentence of corpus) {
    const gold = sentence.propositions?.map(({ predicate }) => predicate) ?? [];
    expect(predicatesOf(detector, sentence)).toMatchObject(gold);
    expect(loaded.detect(sentence)).toEqual(detector.detect(sentence));
  }
});

test("a hint moves a predicate's confidence in its own direction", () => {
  const [doubted, plain, backed] = [0.4, 0.5, 0.9].map((hint) => {
    const hints = Float32Array.of(0, hint, 0);
    return detector.detect(clause('play', 'games'), hints)[0].confidence;
  });
  expect(doubted).toBeGreaterThan(0.5);
  expect(plain).toBeGreaterThan(doubted);
  expect(backed).toBeGreaterThan(plain);
  expect(backed).toBeLessThan(1);
});

test('finds a new verb, and nothing in an empty sentence', () => {
  expect(predicatesOf(detector, clause('blick', 'plums'))).toEqual([
    { token: 1, spans: [[1, 2]], lemma: 'blick' },
  ]);
  expect(detector.detect(parseRecord({ tokens: [] }))).toEqual([]);
});

test('completes a position with its particle and lemma', () => {
  expect(detector.complete(corpus[3], 1)).toEqual({
    token: 1,
    spans: [
      [1, 2],
      [3, 4],
    ],
    lemma: 'pick',
  });
  expect(detector.complete(corpus[4], 0)).toEqual({ token: 0, spans: [[0, 1]], lemma: 'two' });
});

test('a confident hint overrules a doubtful model', () => {
  const sentence = parsed('blick/XX/-/dep');
  expect(detector.detect(sentence, Float32Array.of(1))).toHaveLength(1);
  expect(detector.detect(sentence, Float32Array.of(0))).toHaveLength(0);
  expect(() => detector.detect(sentence, new Float32Array(2))).toThrow(
    'the hint has 2 values for 1 tokens',
  );
});

test('a FrameNet target may be several words, and unannotated sentences teach nothing', () => {
  const sentence = parsed('the/DT/2/det prime/JJ/2/amod ministers/NNS/-/root/minister');
  const target = {
    ...proposition('Leadership', 1),
    predicate: { token: 1, spans: [[1, 3] as const] },
  };
  const targets = PredicateDetector.train(
    [{ ...sentence, propositions: [target] }, sentence, sentence, sentence],
    { scheme: 'framenet', lexicon: FRAMENET },
  );
  expect(predicatesOf(targets, sentence)).toEqual([
    { token: 1, spans: [[1, 3]], lemma: 'prime minister' },
  ]);
});

test('refuses sentences without predicates of its scheme', () => {
  expect(() => PredicateDetector.train(corpus, { scheme: 'framenet' })).toThrow(
    'have no framenet predicates',
  );
});

test('auxiliaries have no arguments, and are not copulas', () => {
  const sentence = parsed('It/PRP/3/nsubj has/VBZ/3/aux been/VBN/3/cop damp/JJ/-/root');
  expect(isAuxiliary(sentence, proposition('have.01', 1))).toBe(true);
  expect(isAuxiliary(sentence, proposition('have.03', 1, 'ARG0:0-1'))).toBe(false);
  expect(isAuxiliary(sentence, proposition('be.01', 2))).toBe(false);
  expect(sentence.tokens.map(isVerbal)).toEqual([false, true, true, false]);
});
