import { expect, test } from '@jest/globals';
import { WordPieces } from '@semrole/encoders';
import { featureKeys, letterCase, plainSpelling } from '../src/spelling.js';

// prettier-ignore
const VOCABULARY = [
  '[UNK]', '[SEP]', 'un', 'uns', '##old', '##sold', 'cafe', 'a', '##a', '中', '文', 'οδοσ', 'sep', '[', ']', '$', '-',
];

test.each([
  ['the longest piece wins', 'unsold', 'uns ##old'],
  ['case and accents go', 'CAFÉ Cafe\u0301', 'cafe cafe'],
  ['marks and ASCII symbols stand alone', '$a-a', '$ a - a'],
  ['Chinese characters stand alone', 'a中文', 'a 中 文'],
  ['a final sigma is like any other', 'ΟΔΟΣ', 'οδοσ'],
  ['invisible characters go', 'ca\u00adf\u200be\0', 'cafe'],
  ['a part that cannot be covered is unknown as a whole', 'unsoldx a', '[UNK] a'],
  ['a special piece that is written out is plain text', '[SEP]', '[ sep ]'],
  ['a word of 100 letters is split', 'a'.repeat(100), `a${' ##a'.repeat(99)}`],
  ['a longer one is unknown', 'a'.repeat(101), '[UNK]'],
  ['blanks give nothing', ' \t', ''],
])('word pieces: %s', (_, text, pieces) => {
  const ids = new WordPieces(VOCABULARY).split(text);
  expect(ids.map((id) => VOCABULARY[id]).join(' ')).toBe(pieces);
});

test.each([
  ['n’t', "n't"],
  ['«', '"'],
  ['``', '"'],
  ['-lrb-', '('],
  ['—', '--'],
  ['1–2', '1-2'],
  ['ﬁne', 'fine'],
  ['café', 'café'],
  [`a${'b'.repeat(1000)}c`, `a${'b'.repeat(46)}c`],
])('the plain spelling of %s', (word, plain) => {
  expect(plainSpelling(word)).toBe(plain);
});

test('letter case tells lower case, a capital, and all capitals', () => {
  const words = ['loom', 'iPhone', '42', 'Émile', 'I', 'NATO', 'B2B'];
  expect(words.map(letterCase)).toEqual([0, 0, 0, 1, 1, 2, 2]);
});

test.each([
  ['Selling', 'selling', [0, 1, 2, 3, 4, 5, 6, 8, 9]],
  ['selling', 'buying', [3, 4, 5, 7, 8, 9]],
  ['1984', '2031', [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]],
])('%s and %s share the features %j', (one, other, slots) => {
  const [keys, otherKeys] = [one, other].map((word) => featureKeys(word, ''));
  expect([...keys.keys()].filter((slot) => keys[slot] === otherKeys[slot])).toEqual(slots);
});
