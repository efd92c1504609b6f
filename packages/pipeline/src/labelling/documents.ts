import type { SentenceRecord } from '@semrole/core';
import { splitSentences } from '@semrole/syntax';

/** A document's sentences, each with its other fields. Given tokens are never split again. */
export function splitDocument(document: SentenceRecord): SentenceRecord[] {
  if (document.tokens) return [document];
  const { text, offset = 0 } = document;
  const ranges = splitSentences(text);
  // A blank document still gives a record, so that none goes missing from the output.
  if (ranges.length === 0) return [{ ...document, offset }];
  return ranges.map(({ start, end }) => ({
    ...document,
    text: text.slice(start, end),
    offset: offset + start,
  }));
}
