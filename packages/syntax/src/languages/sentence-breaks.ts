import type { Sentence, TextRange } from '@semrole/core';
import { folded } from './gaps.js';
import { segmentsOf, trimmed } from './segments.js';

const LONGEST_ENDING = 24;
const INITIAL = /^\p{Lu}\.$/u;

/** A line break that only wraps a paragraph: no blank line or item of a list follows it. */
const WRAPPING =
  /(?<=\S[^\S\r\n]{0,8})(?:\r\n|\r(?!\n)|\n)(?![^\S\r\n]{0,40}(?:[\r\n]|[-*•] |\d{1,2}[.)] ))/g;

/** The word and the full stop that end a range, if they do: `Dr.`, `z.B.`, `3.`. */
function endingOf(text: string, { start, end }: TextRange): string | undefined {
  const tail = text.slice(Math.max(start, end - LONGEST_ENDING), end);
  return /(?:[\p{L}\p{M}\p{N}]+\.)+(?=[^\S\r\n]*$)/u.exec(tail)?.[0];
}

/** The words with a full stop that the treebank has more often inside a sentence than at its end. */
export function learnAbbreviations(sentences: readonly Sentence[]): string[] {
  const balances = new Map<string, number>();
  for (const { text } of sentences) {
    for (const { index } of text.matchAll(/\.(?=\s|$)/g)) {
      const ending = endingOf(text, { start: 0, end: index + 1 });
      if (ending === undefined) continue;
      const isInside = /[\p{L}\p{N}]/u.test(text.slice(index));
      balances.set(folded(ending), (balances.get(folded(ending)) ?? 0) + (isInside ? 1 : -1));
    }
  }
  return [...balances].flatMap(([ending, balance]) => (balance > 0 ? ending : [])).sort();
}

/** The segmenter's sentences, without its breaks at wrapped lines, initials and abbreviations. */
export function splitSentences(
  segmenter: Intl.Segmenter,
  abbreviations: ReadonlySet<string>,
  text: string,
): TextRange[] {
  const unwrapped = text.replace(WRAPPING, (lineBreak) => ' '.repeat(lineBreak.length));
  const sentences: TextRange[] = [];
  let start = 0;
  for (const segment of segmentsOf(segmenter, unwrapped)) {
    const ending = endingOf(unwrapped, segment) ?? '';
    if (INITIAL.test(ending) || abbreviations.has(folded(ending))) continue;
    sentences.push(...trimmed(text, start, segment.end));
    start = segment.end;
  }
  return [...sentences, ...trimmed(text, start, text.length)];
}
