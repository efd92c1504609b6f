import type { TextRange } from '@semrole/core';

/** Scripts that put no spaces between words. */
export const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]/u;

// Node 20 copies the whole input for each segment, so a text is given a window at a time. A break
// near a window's end may depend on what follows, and is left to the next window.
const WINDOW = 512;
const MARGIN = 64;

export function isLowSurrogate(text: string, at: number): boolean {
  return (text.charCodeAt(at) & 0xfc00) === 0xdc00;
}

/** The segmenter's segments, which cover the text, in time that is linear in its length. */
export function* segmentsOf(segmenter: Intl.Segmenter, text: string): Generator<TextRange> {
  let start = 0;
  for (let from = 0; from < text.length;) {
    const trusted = from + WINDOW < text.length ? from + WINDOW - MARGIN : text.length;
    for (const { index } of segmenter.segment(text.slice(from, from + WINDOW))) {
      if (from + index >= trusted) break;
      if (index === 0) continue;
      yield { start, end: from + index };
      start = from + index;
    }
    if (trusted === text.length) break;
    from = start > from ? start : trusted + Number(isLowSurrogate(text, trusted));
  }
  if (start < text.length) yield { start, end: text.length };
}

/** The range without the white space at its ends, in a list that is empty if nothing is left. */
export function trimmed(text: string, start: number, end: number): TextRange[] {
  const rest = text.slice(start, end).trimStart();
  const first = end - rest.length;
  return rest === '' ? [] : [{ start: first, end: first + rest.trimEnd().length }];
}
