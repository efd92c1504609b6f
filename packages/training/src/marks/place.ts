import {
  isTokenised,
  type Language,
  type Sentence,
  type SentenceRecord,
  type Span,
  type TextRange,
} from '@semrole/core';
import type { Mark, Marks } from '@semrole/corpus-readers';
import { groupBy } from '../collections.js';

export interface PlacedMark extends Pick<Mark, 'label' | 'predicateOf'> {
  span: Span;
  /** Whether an offset lay inside a word, and was moved to its edge. */
  isSnapped: boolean;
}

/** One sentence of a marked text, with its marks on tokens. */
export interface MarkedSentence {
  sentence: Sentence;
  marks: PlacedMark[];
  links: { ends: PlacedMark[]; label?: string }[];
}

/** The sentences, joined again where a mark or a relation crosses a break. Each knows its marks. */
function rangesOf(
  sentences: readonly TextRange[],
  { spans, links }: Marks,
): (TextRange & { own: number[] })[] {
  const linked = links.map(({ ends }) => ({
    start: Math.min(...ends.map((at) => spans[at].start)),
    end: Math.max(...ends.map((at) => spans[at].end)),
  }));
  const all: (TextRange & { at?: number })[] = [
    ...sentences,
    ...linked,
    ...spans.map((span, at) => ({ ...span, at })),
  ];
  const ranges: (TextRange & { own: number[] })[] = [];
  for (const { start, end, at } of all.sort((one, other) => one.start - other.start)) {
    if (start >= (ranges.at(-1)?.end ?? 0)) ranges.push({ start, end, own: [] });
    const range = ranges[ranges.length - 1];
    range.end = Math.max(range.end, end);
    if (at !== undefined) range.own.push(at);
  }
  return ranges;
}

/** Splits a text as labelling will, unless it has tokens, and gives each mark the tokens that it touches. */
export function placeMarks(
  { marks, ...record }: SentenceRecord & { marks: Marks },
  language: Language,
): MarkedSentence[] {
  const sentences = isTokenised(record)
    ? [{ start: 0, end: record.text.length }]
    : language.splitSentences(record.text);
  const linksFrom = groupBy(marks.links, ({ ends }) => ends[0]);
  return rangesOf(sentences, marks).map((range) => {
    const text = record.text.slice(range.start, range.end);
    const tokens = record.tokens ?? language.tokenise(text);
    const placed = new Map<number, PlacedMark>();
    for (const at of range.own) {
      const { label, predicateOf, ...mark } = marks.spans[at];
      const [start, end] = [mark.start - range.start, mark.end - range.start];
      const first = tokens.findIndex((token) => token.end > start);
      const last = tokens.findLastIndex((token) => token.start < end);
      if (first < 0 || last < first) continue;
      const isSnapped = tokens[first].start < start || tokens[last].end > end;
      placed.set(at, { label, predicateOf, span: [first, last + 1], isSnapped });
    }
    const links = range.own
      .flatMap((at) => linksFrom.get(at) ?? [])
      .map(({ ends, label }) => ({ ends: ends.flatMap((at) => placed.get(at) ?? []), label }));
    return {
      sentence: { ...record, text, tokens },
      marks: [...placed.values()],
      links: links.filter(({ ends }) => ends.length === 2),
    };
  });
}
