import type { Language, Sentence, SentenceRecord } from '@semrole/core';
import { english } from '@semrole/lang-en';

/** A document's sentences, each with its other fields. Given tokens are never split again. */
export function splitDocument(
  document: SentenceRecord,
  { language = english }: { language?: Language } = {},
): SentenceRecord[] {
  if (document.tokens) return [document];
  const { text, offset = 0 } = document;
  const ranges = language.splitSentences(text);
  // A blank document still gives a record, so that none goes missing from the output.
  if (ranges.length === 0) return [{ ...document, offset }];
  return ranges.map(({ start, end }) => ({
    ...document,
    text: text.slice(start, end),
    offset: offset + start,
  }));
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
