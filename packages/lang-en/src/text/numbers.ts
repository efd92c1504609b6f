import { anyOf, matchEnd, matchesAt } from './scanning.js';

const NUMBER = anyOf(
  '',
  // Telephone numbers and postal codes: 713-555-0100, 713/555-0100, 555-0100, 77002-1234.
  /(?:1-)?\d{3}[-/]\d{3}-\d{4}\b|(?:\d|\d{3}|\d{5})-\d{4}\b/,
  // Dates: 12/25/2001, 12/25, 12-25-2001, 2001-12-25.
  /\d{1,4}\/\d{1,2}\/\d{2,4}\b|\d\d?\/\d\d\b|\d\d?-\d\d?-\d{2,4}\b|\d{4}-\d\d-\d\d\b/,
  // Amounts, times and versions: 1,200.50, 10:30, 2.0.1.
  /\d{1,64}(?:,\d{3}(?!\d)|[.:]\d{1,64}){0,16}/,
);

/** What makes one word with the number: 4th, 1990s, 60's. */
const NUMBER_SUFFIX = /(?:st|nd|rd|th|['’`]?s)(?![\p{L}\p{N}])/iuy;

/** What is a word of its own after a number: 5pm, 20kg, 3days. */
const UNIT = /(?:[a-z]{2,12}|[AP]M|[KMG]B|MM|[kKMmbx])(?![\p{L}\p{N}_])|[ap]\.m\b/uy;

const WORD_CHARACTER = /[\p{L}\p{N}_]/uy;

/** The end of the number at `start`; `start` if there is none, or it opens a word such as "3D". */
export function numberEnd(text: string, start: number): number {
  const end = matchEnd(NUMBER, text, start);
  if (end === start) return start;
  const suffixEnd = matchEnd(NUMBER_SUFFIX, text, end);
  if (suffixEnd > end) return suffixEnd;
  const opensWord = matchesAt(WORD_CHARACTER, text, end) && !matchesAt(UNIT, text, end);
  return opensWord && !/\D/.test(text.slice(start, end)) ? start : end;
}
