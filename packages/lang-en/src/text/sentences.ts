import type { TextRange } from '@semrole/core';
import { withPlainApostrophes } from './apostrophes.js';
import { Outline, type RangeInContext } from './outline.js';
import { splitAtStops } from './stops.js';

/** A stretch of this many characters has about as many words as a sentence may have. */
const ENDLESS = 2000;
const SHORTEST_PIECE = 60;

/** Where an endless stretch is cut, in order of preference: it is speech, or a list of clauses. */
const PAUSES = [
  /(?<=;)\s+/g,
  /(?<=\S)[ \t]{0,80}[\r\n]\s*/g,
  /(?<!\b(?:and|but|so|that|if|when|because|what|which)) (?=(?:(?:and|but|so|then|okay|well|now) )*(?:i|we|he|she|they|there)\b)/gi,
];

/** Cuts what has gone on without a stop for longer than any sentence does. */
function cutAtPauses(text: string, { start, end }: TextRange, level = 0): TextRange[] {
  if (end - start <= ENDLESS || level === PAUSES.length) return [{ start, end }];
  const pieces: TextRange[] = [];
  let from = start;
  for (const { 0: pause, index } of text.slice(start, end).matchAll(PAUSES[level])) {
    if (start + index - from < SHORTEST_PIECE || /\s/.test(text[start + index - 1])) continue;
    pieces.push({ start: from, end: start + index });
    from = start + index + pause.length;
  }
  return [...pieces, { start: from, end }].flatMap((piece) => cutAtPauses(text, piece, level + 1));
}

/**
 * Finds the sentences of a document, as UTF-16 ranges in order. Together they hold everything but
 * the white space between them. A blank line always ends a sentence; a wrapped line does not.
 * A sentence under a heading, in a list or in a speaker's turn has that as its `context`.
 */
export function splitSentences(text: string): RangeInContext[] {
  const plain = withPlainApostrophes(text);
  return new Outline().read(text).flatMap((block) => {
    const words = plain.slice(block.start, block.end);
    // Only an item's first sentence can go on from its lead-in.
    const later = block.context && { ...block.context };
    delete later?.leadIns;
    return splitAtStops(words)
      .flatMap((sentence) => cutAtPauses(words, sentence))
      .map(({ start, end }, index) => ({
        start: block.start + start,
        end: block.start + end,
        ...(later && { context: index === 0 ? block.context : later }),
      }));
  });
}
