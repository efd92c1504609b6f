import type { TextRange } from '@semrole/core';
import { FOOTNOTE_MARK, MARK_AT_STOP } from './footnotes.js';
import { marksEnd, PICTURE } from './line-marks.js';
import { pattern, runEnd } from './scanning.js';

/** Without one of these, no aside stands among a sentence's words. */
const MAY_HAVE_ASIDE = /[[\u00ad²³¹\u200b-\u200f†-\uffff]/;

const AMONG_WORDS = new RegExp(
  [
    // After a space, "[7]" may be a name: "as shown in [7]". And "items[0]" is one.
    pattern`(?<=[^\s([]|[.!?] )(?!\[(?:0|[i-n])\])${FOOTNOTE_MARK}`,
    pattern`[☐-☒✅✓-✘❌❎]\ufe0f?|(?:${PICTURE}\s?){1,8}$|\p{Cf}{1,8}`,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

const STOP_BEFORE_MARK = /[.!?]["”’')]{0,2}(?=[\d[(^])(?=.{0,200}$)/g;

/** Where the marks after the final stop begin; the sentence's length if there are none. */
function finalMarksStart(sentence: string): number {
  for (const { 0: stop, index } of sentence.matchAll(STOP_BEFORE_MARK)) {
    const start = index + stop.length;
    if (runEnd(MARK_AT_STOP, sentence, start) === sentence.length) return start;
  }
  return sentence.length;
}

/** What a sentence holds beside its words: its opening marks, footnote marks, check marks, the invisible. */
export function asides(text: string): TextRange[] {
  const sentence = text.trimEnd();
  const indent = sentence.length - sentence.trimStart().length;
  const [wordsStart, wordsEnd] = [marksEnd(sentence, indent), finalMarksStart(sentence)];
  const found = wordsStart > indent ? [{ start: 0, end: wordsStart }] : [];
  if (MAY_HAVE_ASIDE.test(sentence)) {
    for (const { 0: aside, index } of sentence.slice(0, wordsEnd).matchAll(AMONG_WORDS)) {
      if (index >= wordsStart) found.push({ start: index, end: index + aside.length });
    }
  }
  if (wordsEnd < sentence.length && wordsEnd >= wordsStart)
    found.push({ start: wordsEnd, end: sentence.length });
  return found;
}
