import { expect, test } from '@jest/globals';
import { checksum } from '@semrole/core';
import { LogLinearFrames } from '@semrole/frame-id';
import { parsed } from '../../../test/support/sentences.js';
import { clause, phrasal, PROPBANK, reloaded, VERB } from './corpus.js';

const corpus = [
  clause('play', 'games', 'play.01'),
  clause('play', 'cards', 'play.01'),
  clause('play', 'flutes', 'play.11'),
  clause('play', 'drums', 'play.11'),
  clause('pick', 'plums', 'pick.01'),
  phrasal('pick', 'up', 'pick_up.04'),
];
const options = { scheme: 'propbank', lexicon: PROPBANK } as const;
const senses = LogLinearFrames.train(corpus, options);

test.each([
  ['with', PROPBANK],
  ['without', undefined],
])('fits a tiny set %s a lexicon, and reloads', (_, lexicon) => {
  const model = LogLinearFrames.train(corpus, { scheme: 'propbank', lexicon, dev: corpus });
  const loaded = LogLinearFrames.fromTensors(reloaded(model.toTensors()), { lexicon });
  const gold = corpus.map(({ propositions }) => propositions?.[0].frame);
  expect(corpus.map((sentence) => model.identify(sentence, VERB).frame)).toEqual(gold);
  expect(corpus.map((sentence) => loaded.identify(sentence, VERB).frame)).toEqual(gold);
});

test('one seed gives one model', () => {
  const train = (seed: number) =>
    checksum(LogLinearFrames.train(corpus, { ...options, seed }).toTensors());
  expect(train(3)).toBe(train(3));
  expect(train(3)).not.toBe(train(4));
});

test('the lexicon names nouns and phrasal verbs that training never saw', () => {
  expect(senses.identify(parsed('the/DT/1/det rejection/NN/-/root'), VERB).frame).toBe('reject.01');
  expect(senses.identify(phrasal('hand', 'in', 'unread.01'), VERB).frame).toBe('hand_in.02');
});

test('a lemma that the lemmatiser missed is still found', () => {
  expect(senses.identify(parsed('Ada/NNP/1/nsubj rejecting/VBG/-/root'), VERB).frame).toBe(
    'reject.01',
  );
});

test('an unknown lemma gets its first sense, whatever the predicate claims', () => {
  expect(senses.identify(clause('blick', 'plums'), { ...VERB, lemma: 'play' }).frame).toBe(
    'blick.01',
  );
  expect(LogLinearFrames.train([], options).identify(clause('blick', 'plums'), VERB).frame).toBe(
    'blick.01',
  );
});
