import { SemroleError, type LocatedRecord } from '@semrole/core';
import { DOCUMENT_FORMATS, type DocumentOptions, type DocumentReader } from './formats.js';

/** Readers get no more than this at once, and so hold few records. */
const PIECES = /[^]{1,16384}/gu;

/** Each format's parser is loaded on first use. */
async function createReader(options: DocumentOptions): Promise<DocumentReader> {
  switch (options.format) {
    case 'markdown':
      return new (await import('./markdown/reader.js')).MarkdownReader(options);
    case 'html':
      return (await import('./html.js')).htmlReader(options);
    case 'csv':
    case 'tsv':
      return new (await import('./table/reader.js')).TableReader(options);
    default:
      throw new SemroleError(
        'UNKNOWN_FORMAT',
        `the format ${JSON.stringify(options.format)} is unknown`,
        `use one of ${DOCUMENT_FORMATS.join(', ')}`,
      );
  }
}

/**
 * The prose of a document, given whole or in pieces: a record for each paragraph, heading, list
 * item or cell of a page, and for each row of a table. A malformed row has `failure` set.
 */
export async function* streamDocument(
  content: string | Iterable<string> | AsyncIterable<string>,
  options: DocumentOptions,
): AsyncIterable<LocatedRecord> {
  const reader = await createReader(options);
  let isStart = true;
  for await (const given of typeof content === 'string' ? [content] : content) {
    const text = isStart ? given.replace(/^\ufeff/, '') : given;
    isStart &&= given === '';
    for (const [piece] of text.matchAll(PIECES)) yield* reader.write(piece);
  }
  yield* reader.end();
}
