import {
  stringifyJson,
  textLength,
  type Language,
  type LocatedRecord,
  type OffsetUnit,
  type ProseRecord,
  type Sentence,
  type SentenceRecord,
  type SourceAnchor,
} from '@semrole/core';
import { english } from '@semrole/lang-en';

export interface SplitOptions {
  language?: Language;
  /** The unit of `offset`, both given and made: UTF-16 by default. */
  offsets?: OffsetUnit;
}

/** A document of more sentences than this repeats only so many characters of its other fields. */
const [FEW_SENTENCES, REPEATED_CHARACTERS] = [20, 1000];

const LINE_BREAK = /\r\n?|\n/g;

/** The document without the fields that are too large to repeat. `id` has the first claim. */
function repeatable(document: SentenceRecord): Partial<SentenceRecord> {
  const claims = Object.entries(document)
    .filter(([name]) => name !== 'text')
    .map((field) => ({ name: field[0], size: stringifyJson(field).length }))
    .sort((one, other) => +(other.name === 'id') - +(one.name === 'id') || one.size - other.size);
  const kept = { ...document };
  let room = REPEATED_CHARACTERS;
  for (const { name, size } of claims) {
    if (size <= room) room -= size;
    else Reflect.deleteProperty(kept, name);
  }
  return kept;
}

/**
 * A document's sentences, each with its other fields. So that output grows no faster than input,
 * the large fields of a long document stay on its first sentence. Given tokens are never split.
 */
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
  const repeated = ranges.length > FEW_SENTENCES ? repeatable(document) : document;
  return ranges.map(({ start, end }, index) => ({
    ...(index === 0 ? document : repeated),
    text: text.slice(start, end),
    offset: (offset += textLength(text.slice(ranges[index - 1]?.start ?? 0, start), offsets)),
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
  if (isProse) return ('sourceMap' in document ? splitMapped : splitPlain)(located, options);
  return splitDocument(document, options).map((record) => ({ record, location }));
}

export function split(documents: readonly SentenceRecord[], language: Language): SentenceRecord[] {
  return documents.flatMap((document) => splitDocument(document, { language }));
}

export function tokenise(records: readonly SentenceRecord[], language: Language): Sentence[] {
  return records.map((record) => ({
    ...record,
    tokens: record.tokens ?? language.tokenise(record.text),
  }));
}
