import { matchesAt } from './scanning.js';
import { WORDS_IN_IN } from './word-lists.js';

/** Look-alikes that are always apostrophes, and those that are only within a word or for its g. */
const ODD_APOSTROPHE = /[ʼ´＇]|[‘‛′`](?:(?<=[a-zß-ÿ].)(?=[a-z])|(?<=in.)(?<![`‘]\S{2,64}))/gi;
const ANY_ODD_MARK = /[ʼ´＇‘‛′`]/;

const DROPPED_G = /(?<=[a-z]{2}in)['’](?![\w'’])/iy;
/** "rain" and "coin" are words, but "goin" and "seein" are not. */
const VOWEL_BEFORE_IN = /(?<!^(?:[dg]|(?:re|un|out|over)[dg]))oin$|ain$|(?<!e|^b)ein$/;
const OPEN_QUOTE =
  /(?:^|[\s([])['‘](?!(?:em|cause|til|bout)\b)\w(?:[^'’]|\b['’]\b|(?<=in)['’](?!\w))*$/;
const CLOSING_QUOTE = /^(?:[^'‘’]|\b['’]\b)*(?<!\s)['’](?!\w)/;
const LONGEST_QUOTATION = 160;

/** The text with plain apostrophes for the others. Its length, and so each offset, stays. */
export function withPlainApostrophes(text: string): string {
  return ANY_ODD_MARK.test(text) ? text.replace(ODD_APOSTROPHE, "'") : text;
}

/** Whether the mark after a word stands for its g, as in "cookin'", and closes no quotation. */
export function dropsG(text: string, start: number, end: number): boolean {
  if (!matchesAt(DROPPED_G, text, end)) return false;
  const word = text.slice(start, end).toLowerCase();
  if (WORDS_IN_IN.has(word) || VOWEL_BEFORE_IN.test(word)) return false;
  const isQuoted = OPEN_QUOTE.test(text.slice(Math.max(end - LONGEST_QUOTATION, 0), end));
  return !isQuoted || CLOSING_QUOTE.test(text.slice(end + 1, end + LONGEST_QUOTATION));
}
