import { expect, test } from '@jest/globals';
import { english } from '../src/index.js';

test.each([
  ['re\u00adturned', 'returned'],
  ['ofﬂoad', 'offload'],
  ['nʼt', "n't"],
  ['＇re', "'re"],
  ['weavin’', 'weaving'],
  ["WEAVIN'", 'WEAVING'],
  ['Zoë', 'Zoë'],
  ['``', '``'],
  ['👩‍👧', '👩‍👧'],
])('the standard spelling of %j is %j', (word, standard) => {
  expect(english.standardSpelling?.(word)).toBe(standard);
});

test.each([
  ['lent', 'VBD', 'lend'],
  ['lent', 'VB', 'lend'],
  ['slew', 'VBP', 'slay'],
  ['forsook', 'VBP', 'forsake'],
  ['ground', 'VBD', 'grind'],
  ['ground', 'VB', undefined],
  ['found', 'VBP', undefined],
  ['slew', 'NN', undefined],
])('the irregular lemma of %s as %s is %s', (word, xpos, lemma) => {
  expect(english.irregularLemma(word, xpos)).toBe(lemma);
});
