import {
  textLength,
  type Language,
  type LocatedRecord,
  type OffsetUnit,
  type ProseRecord,
  type Sentence,
  type SentenceRange,
  type SentenceRecord,
  type SourceAnchor,
} from '@semrole/core';
import { english } from '@semrole/lang-en';

export interface SplitOptions {
  language?: Language;
  /** The unit of `offset`, both given and made: UTF-16 by default. */
  offsets?: OffsetUnit;
}

const LINE_BREAK = /\r\n?|\n/g;

/**
 * The context of a block's sentence: what the reader knew, before what the text's layout says. A
 * list's lead-in leads into an item's first sentence alone.
 */
export function contextOf(
  { sourceContext }: SentenceRecord,
  { context }: SentenceRange,
  isFirst: boolean,
): Pick<SentenceRecord, 'sourceContext'> {
  if (!sourceContext) return context ? { sourceContext: context } : {};
  const given = { ...sourceContext };
  if (!isFirst) delete given.leadIns;
  return { sourceContext: { ...context, ...given } };
}

/** A document's sentences, each with all its other fields. Given tokens are never split. */
export function splitDocument(
  document: SentenceRecord,
  { language = english, offsets }: SplitOptions = {},
): SentenceRecord[] {
  if (document.tokens) return [document];
  const { text } = document;
  let offset = typeof document.offset === 'number' ? document.offset : 0;
  const ranges = language.splitSentences(text);
  // A blank document still gives a record, so that none goes missing from the output.
  if (ranges.length === 0) return [{ ...document, offset }];
  return ranges.map((range, index) => ({
    ...document,
    text: text.slice(range.start, range.end),
    offset: (offset += textLength(text.slice(ranges[index - 1]?.start ?? 0, range.start), offsets)),
    ...contextOf(document, range, index === 0),
  }));
}

function onLine(located: LocatedRecord, record: SentenceRecord, line?: number): LocatedRecord {
  // A table's own `line` column holds strings, and stays as it is.
  if (typeof record.line === 'number') record.line = line;
  return { record, location: line ? { ...located.location, line } : located.location };
}

/** The sentences of prose that stands in its source as it is. */
function splitPlain(located: LocatedRecord, options: SplitOptions): LocatedRecord[] {
  const { text } = located.record;
  let [{ line }, start, searched] = [located.location, 0, 0];
  return splitDocument(located.record, options).map((record) => {
    const found = text.indexOf(record.text, searched);
    line &&= line + (text.slice(start, found).match(LINE_BREAK)?.length ?? 0);
    [start, searched] = [found, found + record.text.length];
    return onLine(located, record, line);
  });
}

/** The sentences of prose that was taken out of markup, each with its share of the anchors. */
function splitMapped(located: LocatedRecord, options: SplitOptions): LocatedRecord[] {
  const { sourceMap = [], ...document } = located.record as ProseRecord;
  let anchor: SourceAnchor = [0, document.offset ?? 0, located.location.line ?? 1];
  let next = 0;
  return splitDocument({ ...document, offset: 0 }, options).map((record: ProseRecord) => {
    const { offset: start = 0 } = record;
    const end = start + textLength(record.text, options.offsets);
    while (sourceMap[next]?.[0] <= start) anchor = sourceMap[next++];
    const [index, offset, line] = anchor;
    record.offset = offset + start - index;
    while (sourceMap[next]?.[0] < end) {
      anchor = sourceMap[next++];
      (record.sourceMap ??= []).push([anchor[0] - start, anchor[1], anchor[2]]);
    }
    return onLine(located, record, line);
  });
}

/** As {@link splitDocument}, for a reader's record. Each sentence of prose gets its own line. */
export function splitLocated(located: LocatedRecord, options: SplitOptions = {}): LocatedRecord[] {
  const { record: document, location, isProse, failure } = located;
  if (failure) return [located];
  const sentences: LocatedRecord[] = isProse
    ? ('sourceMap' in document ? splitMapped : splitPlain)(located, options)
    : splitDocument(document, options).map((record) => ({ record, location }));
  for (const sentence of sentences) {
    if (located.continues || sentence !== sentences[0]) sentence.continues = true;
    if (!document.tokens) sentence.isSentence = true;
  }
  return sentences;
}

/** The sentences of each document. */
export function split(documents: readonly SentenceRecord[], language: Language): SentenceRecord[] {
  return documents.flatMap((document) => splitDocument(document, { language }));
}

/** Gives tokens to each sentence that has none. */
export function tokenise(records: readonly SentenceRecord[], language: Language): Sentence[] {
  return records.map((record) => ({
    ...record,
    tokens: record.tokens ?? language.tokenise(record.text),
  }));
}
