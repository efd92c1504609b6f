import { expect, test } from '@jest/globals';
import { Random, type TextRange } from '@semrole/core';
import { english, splitSentences, tokenise } from '../src/index.js';

const PIECES = [
  ...'.!?"”“()[]<>-:,;*_`\'’ʼ´²†•✔ﬁ。🦊',
  ...[' ', ' ', ' ', '. ', '\t', '\n', '\r\n', '\n\n', '\f', '\u00a0', '\u2029', '\ufeff', '\0'],
  ...['\u00ad', '\u200b', '\u200d', '\u0301', '\ufe0f', '\ud800', '\udc00', '...', ':)'],
  ...['Dr.', 'The', 'the', 'I', 'Ada', 're-', "n't", 'cannot', 'U.S.', 'et al.', "goin'", 'www.a'],
  ...[
    'a@b',
    '1. ',
    '2. ',
    'a) ',
    'b) ',
    '7.2 ',
    '12',
    '[3]',
    '[09:05] ',
    '9:05',
    '2024-03-05',
    'ada: ',
  ],
];

function randomText(random: Random): string {
  const piece = () =>
    random.integer(20) === 0
      ? String.fromCodePoint(random.integer(0x20000))
      : PIECES[random.integer(PIECES.length)];
  return Array.from({ length: random.integer(40) }, piece).join('');
}

/** Whether the ranges are in order, have no white space at their ends, and leave out nothing else. */
function cover(text: string, ranges: readonly TextRange[]): boolean {
  const isTight = ({ start, end }: TextRange, index: number) => {
    const gapStart = ranges[index - 1]?.end ?? 0;
    const isTrimmed = end > start && text.slice(start, end).trim().length === end - start;
    return isTrimmed && start >= gapStart && text.slice(gapStart, start).trim() === '';
  };
  return ranges.every(isTight) && text.slice(ranges.at(-1)?.end ?? 0).trim() === '';
}

function faultIn(text: string): string | undefined {
  const tokens = tokenise(text);
  if (!cover(text, splitSentences(text))) return 'sentences';
  if (!cover(text, tokens)) return 'tokens';
  if (tokens.some((token) => text.slice(token.start, token.end) !== token.text)) return 'slices';
  if (tokens.some((token) => english.standardSpelling?.(token.text) === '')) return 'spelling';
  const ends = english.asides?.(text).flatMap(({ start, end }) => [start, end]) ?? [];
  return [...ends, text.length].some((end, index) => end < ends[index - 1]) ? 'asides' : undefined;
}

test('any text gives sentences and tokens that lose nothing of it', () => {
  const random = new Random(14);
  const texts = Array.from({ length: 4000 }, () => randomText(random));
  const faults = texts.map((text) => ({ text, fault: faultIn(text) })).filter(({ fault }) => fault);
  expect(faults.slice(0, 3)).toEqual([]);
});

// Patterns that backtrack, and scans that start over, would not get through these.
test('so does a long run of any few pieces', () => {
  const random = new Random(17);
  const units = [...PIECES, ...Array.from({ length: 40 }, () => randomText(random).slice(0, 6))];
  expect(units.filter((unit) => faultIn(unit.repeat(2000)))).toEqual([]);
});

test('8 MiB of brackets is one sentence', () => {
  const text = '('.repeat(8 * 2 ** 20);
  expect(splitSentences(text)).toEqual([{ start: 0, end: text.length }]);
});
