import { describe, expect, test } from '@jest/globals';
import { parseRecord, type Sentence } from '@semrole/core';
import { Lemmatiser } from '../src/lemmas/lemmatiser.js';

/** One sentence of `word/lemma` items that share their tags. */
function tagged(upos: string, xpos: string | undefined, items: string): Sentence {
  const tokens = items.split(' ').map((item) => {
    const [text, lemma] = item.split('/');
    return { text, lemma, upos, xpos };
  });
  return parseRecord({ tokens });
}

const treebank = [
  tagged('VERB', 'VBD', 'walked/walk jumped/jump Called/call tried/try cried/cry went/go'),
  tagged('VERB', 'VBD', 'admired/admire amused/amuse stopped/stop tapped/tap'),
  tagged('NOUN', 'NNS', 'looms/loom Bees/bee ferries/ferry cities/city'),
  tagged('PROPN', 'NNPS', 'Alps/Alp Romans/Roman'),
  tagged('PRON', 'PRP', 'I/I Me/I She/she They/they'),
  tagged('AUX', 'VBZ', "'s/be"),
];
const knownWords = ['sprint', 'hop', 'scrape', 'Tickle'];
const lemmatiser = Lemmatiser.train(treebank, knownWords);

describe('Lemmatiser', () => {
  test('gives every training word its lemma, even when reloaded without the word list', () => {
    const reloaded = Lemmatiser.fromTensors(lemmatiser.toTensors());
    for (const { text, lemma, upos, xpos } of treebank.flatMap(({ tokens }) => tokens)) {
      expect(lemmatiser.lemma(text, upos, xpos)).toBe(lemma);
      expect(reloaded.lemma(text, upos, xpos)).toBe(lemma);
    }
  });

  test.each([
    ['sprinted', 'VERB', 'VBD', 'sprint'],
    ['hopped', 'VERB', 'VBD', 'hop'],
    ['hoped', 'VERB', 'VBD', 'hope'],
    ['tickled', 'VERB', 'VBD', 'tickle'],
    ['Pried', 'VERB', 'VBD', 'pry'],
    ['stole', 'VERB', 'VBD', 'steal'],
    ['wove', 'VERB', 'VBD', 'weave'],
    ['overtook', 'VERB', 'VBD', 'overtake'],
    ['re-laid', 'VERB', 'VBD', 're-lay'],
    ['panicked', 'VERB', 'VBD', 'panic'],
    ['geese', 'NOUN', 'NNS', 'goose'],
    ['firemen', 'NOUN', 'NNS', 'fireman'],
    ['McCoys', 'PROPN', 'NNPS', 'McCoy'],
    ['’s', 'AUX', 'VBZ', 'be'],
    ['walked', 'ADJ', 'VBD', 'walk'],
    ['Hm', 'INTJ', 'UH', 'Hm'],
  ])('%s as %s %s is %s', (word, upos, xpos, lemma) => {
    expect(lemmatiser.lemma(word, upos, xpos)).toBe(lemma);
  });

  test('a reloaded model consults the word list that it is given', () => {
    const reloaded = (known: string) =>
      Lemmatiser.fromTensors(lemmatiser.toTensors(), (word) => word === known);
    expect(reloaded('wangle').lemma('wangled', 'VERB', 'VBD')).toBe('wangle');
    expect(reloaded('wangl').lemma('wangled', 'VERB', 'VBD')).toBe('wangl');
  });

  test('learns another language, without Penn tags', () => {
    const spanish = Lemmatiser.train([tagged('VERB', undefined, 'habló/hablar cantó/cantar')]);
    expect(spanish.lemma('bailó', 'VERB')).toBe('bailar');
  });
});
