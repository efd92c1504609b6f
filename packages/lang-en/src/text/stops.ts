import type { TextRange, Token } from '@semrole/core';
import { endsSentence, isPicture } from './endings.js';
import { FOOTNOTE_MARK, MARK_AT_STOP } from './footnotes.js';
import { marksEnd } from './line-marks.js';
import { matchEnd } from './scanning.js';
import { EMOTICON } from './symbols.js';
import { isAbbreviation, tokenFrom } from './tokenise.js';

const STOP = /^[.!?…。！？]/;
const CLOSER = /^(?:["'”’»)\]}*_]|''|’’|\*\*|\p{Cf}+)$/u;

/** Every token that may end a sentence holds one of these, so the text between is never tokenised. */
const STOP_CHARACTER = new RegExp(
  String.raw`[.!?…。！？]|${EMOTICON.source}|\p{Emoji_Presentation}|\p{So}\ufe0f`,
  'gu',
);
const LONGEST_LOOK_BACK = 1024;
const SPACE_CODE = 32;

function mayEndSentence(token: Token): boolean {
  const isStop = STOP.test(token.text) && !/\d/.test(token.text);
  return isStop || isAbbreviation(token) || isPicture(token);
}

/** The start of the word that holds `index` or comes before it, but no earlier than `floor`. */
function wordStartBefore(text: string, index: number, floor: number): number {
  const least = Math.max(floor, index - LONGEST_LOOK_BACK);
  let start = index;
  while (start > least && text.charCodeAt(start - 1) <= SPACE_CODE) start--;
  while (start > least && text.charCodeAt(start - 1) > SPACE_CODE) start--;
  return start;
}

/** A straight quote between a stop and a word, as in `left."I`, opens if none is open. */
function opensQuotation(text: string, start: number, token: Token): boolean {
  if (token.text !== '"' || !/\w/.test(text.charAt(token.end))) return false;
  const previous = text.lastIndexOf('"', token.start - 1);
  return (
    previous < start ||
    (/[\w.,!?]/.test(text.charAt(previous - 1)) && !/\w/.test(text[previous + 1]))
  );
}

/** Passes the quotes, brackets, footnote marks and emoji that belong with a stop. */
function closersOf(text: string, start: number, stop: Token): { last: Token; next: Token } {
  for (let last = stop; ;) {
    const next = tokenFrom(text, last.end);
    const touches = next.start === last.end && !opensQuotation(text, start, next);
    const markEnd = matchEnd(touches ? MARK_AT_STOP : FOOTNOTE_MARK, text, next.start);
    // A mark that opens a line is that of the note itself.
    if (markEnd > next.start && next.start - last.end <= 1 && text[last.end] !== '\n') {
      last = { text: text.slice(next.start, markEnd), start: next.start, end: markEnd };
    } else if ((touches && CLOSER.test(next.text)) || next.text === '”' || isPicture(next))
      last = next;
    else return { last, next };
  }
}

/** The sentences of one block with plain apostrophes, as its punctuation shows them. */
export function splitAtStops(text: string): TextRange[] {
  const sentences: TextRange[] = [];
  let [sentenceStart, start] = [0, marksEnd(text, 0)];
  let cursor = start;
  let before: Token | undefined;
  for (;;) {
    STOP_CHARACTER.lastIndex = cursor;
    const index = STOP_CHARACTER.exec(text)?.index;
    if (index === undefined) break;
    let stop = tokenFrom(text, wordStartBefore(text, index, cursor));
    while (stop.end <= index) [before, stop] = [stop, tokenFrom(text, stop.end)];
    if (!mayEndSentence(stop)) {
      [before, cursor] = [stop, stop.end];
      continue;
    }
    const { last, next } = closersOf(text, start, stop);
    if (endsSentence({ text, start, before, stop, last, next })) {
      sentences.push({ start: sentenceStart, end: last.end });
      [sentenceStart, start] = [next.start, marksEnd(text, next.start)];
      [before, cursor] = [undefined, start];
    } else [before, cursor] = [last, last.end];
  }
  sentences.push({ start: sentenceStart, end: text.length });
  return sentences;
}
