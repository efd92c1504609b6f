import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { splitSentences, tokenise } from '../src/index.js';

const words = (text: string) => tokenise(text).map((token) => token.text);
const sentences = (text: string) =>
  splitSentences(text).map(({ start, end }) => text.slice(start, end));

const pieces = ['.', '...', '!', '"', '”', '(', ')', '[', ']', ' ', '\n', '\r\n', '\n\n', '-', "'"];
const fragments = ['Dr.', 'The', 're-', "n't", 'U.S.', '1.', 'www.a', 'a@b', '🦊', ':)', '\ud800'];
const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom(...pieces, ...fragments), fc.string({ unit: 'binary' })),
  size: 'medium',
});

function expectLossless(text: string, ranges: { start: number; end: number }[]): void {
  let cursor = 0;
  for (const { start, end } of ranges) {
    expect(start).toBeGreaterThanOrEqual(cursor);
    expect(end).toBeGreaterThan(start);
    expect(text.slice(cursor, start).trim()).toBe('');
    cursor = end;
  }
  expect(text.slice(cursor).trim()).toBe('');
}

describe('tokenise', () => {
  test.each([
    ["I can't, won't and shouldn't've.", "I ca n't , wo n't and should n't 've ."],
    ['Zoë’s “loom” isn’t O’Hara’s.', 'Zoë ’s “ loom ” is n’t O’Hara ’s .'],
    ["the weavers' 'best' of the '90s", "the weavers ' ' best ' of the '90s"],
    ['We cannot, i dont wanna', 'We can not , i do nt wan na'],
    ['re-laid a well-worn e-mail', 're-laid a well - worn e-mail'],
    ['Dr. J. Ito left the U.S. at 5p.m., etc.', 'Dr. J. Ito left the U.S. at 5 p.m. , etc .'],
    ['No. 5 said no. 2 oz. of it', 'No. 5 said no. 2 oz. of it'],
    ['$1,200.50, or 4%, by 12/25/2001 10:30', '$ 1,200.50 , or 4 % , by 12/25/2001 10:30'],
    ['the 4th 3D film of 1990-95, 20kg', 'the 4th 3D film of 1990 - 95 , 20 kg'],
    ['(see https://example.org/a_(b)?c=1).', '( see https://example.org/a_(b)?c=1 ) .'],
    ['Ask <a.b@example.org>, or example.com.', 'Ask < a.b@example.org > , or example.com .'],
    ['AT&T and/or C++—really?! Yes... :)', 'AT&T and / or C++ — really ?! Yes ... :)'],
    ['  🦊 Zoë\tsold\u00a0her   bike.\r\n', '🦊 Zoë sold her bike .'],
    ['hi👩‍👩‍👧👍🏽🇳🇴🇳🇿1️⃣ cafe\u0301s', 'hi 👩‍👩‍👧 👍🏽 🇳🇴 🇳🇿 1️⃣ cafe\u0301s'],
  ])('%j', (text, expected) => {
    expect(words(text)).toEqual(expected.split(' '));
  });

  test('loses nothing of any text', () => {
    const isLossless = fc.property(anyText, (text) => {
      const tokens = tokenise(text);
      expectLossless(text, tokens);
      for (const token of tokens) expect(text.slice(token.start, token.end)).toBe(token.text);
    });
    fc.assert(isLossless, { seed: 1, numRuns: 200 });
  });

  test.each(['a', 'é', '.', '7'])('8 MiB of %j is one token and one sentence', (character) => {
    const text = character.repeat(8 * 2 ** 20);
    expect(tokenise(text).map(({ end }) => end)).toEqual([text.length]);
    expect(splitSentences(text)).toEqual([{ start: 0, end: text.length }]);
  });
});

describe('splitSentences', () => {
  // A bar marks each boundary.
  test.each([
    'Ada sold it. |Bob wove! |Did he? |Yes.',
    'Dr. Ito met J. R. Hale of Acme Inc. on Jan. 5 in St. Louis. |It rained.',
    'She left the U.S. |The U.S. Army stayed until 5 p.m. Monday.',
    'He said, "Go home." |Nobody moved. |(It was late.) |We left.',
    '“Why?” Ada asked. |"Stop!" he cried. |"Now!" |Bob ran.',
    'It cost $3.50, e.g. at example.com. |See fig. 2 for more.',
    'It was... odd. |Well... |Then it broke. :) |We saw 🦊 Zoë.',
    'So was I. |Ada wrote to Jan. |Bob met I. M. Pei about Plan B. |Nobody cheered.',
    'Looms are old.[1] |They are loud.',
    'i left early. |it was raining',
    'The ferry that left on Monday carried\nBob and two kayaks over to the\r\nIsle of Mull. |It sank.',
    'no stop here\n \n|nor here',
    'Early history\n|Weavers in the valley built their own looms from ash.',
    '# Looms\n|warp and weft\n|---\n|more',
    'Bring:\n|- two kayaks\n|- a map of\n  the coast',
    '1. Mix the dye.\n|2. Soak the wool\n|3. Rinse',
    'Ada sold a loom\n|Bob bought it',
    'Dear Ada,\n|Thank you for sending the loom so quickly.',
  ])('%j', (marked) => {
    const expected = marked.split('|').map((sentence) => sentence.trim());
    expect(sentences(marked.replaceAll('|', ''))).toEqual(expected);
  });

  test('white space has no sentences', () => {
    expect(['', ' \n\u00a0\r\n'].map(splitSentences)).toEqual([[], []]);
  });

  test('loses nothing of any text', () => {
    const isLossless = fc.property(anyText, (text) => expectLossless(text, splitSentences(text)));
    fc.assert(isLossless, { seed: 2, numRuns: 200 });
  });
});
