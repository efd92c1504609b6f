import type { Span, Token } from '@semrole/core';
import type { Phrase } from './event.js';

/** Built from the tokens, since their offsets may count code points or bytes and so cannot slice. */
function textOf(tokens: readonly Token[], [start, end]: Span): string {
  let { text } = tokens[start];
  for (let index = start + 1; index < end; index++) {
    text += (tokens[index].start > tokens[index - 1].end ? ' ' : '') + tokens[index].text;
  }
  return /\s\s|[^\S ]/.test(text) ? text.replace(/\s+/g, ' ') : text;
}

/** The spans in order, with neighbours made one. */
function joined(spans: readonly Span[]): readonly Span[] {
  if (spans.length === 1) return spans;
  const pieces: [number, number][] = [];
  for (const [start, end] of spans.toSorted((first, second) => first[0] - second[0])) {
    const last = pieces.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else pieces.push([start, end]);
  }
  return pieces;
}

export function phraseOf(tokens: readonly Token[], spans: readonly Span[]): Phrase {
  const pieces = joined(spans);
  const ranges = pieces.map(([start, end]) => ({
    start: tokens[start].start,
    end: tokens[end - 1].end,
  }));
  const text = pieces.map((piece) => textOf(tokens, piece)).join(' ');
  const [{ start }, { end }] = [ranges[0], ranges[ranges.length - 1]];
  return ranges.length > 1 ? { text, start, end, pieces: ranges } : { text, start, end };
}
