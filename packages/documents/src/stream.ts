import { SemroleError, type Document, type LocatedRecord } from '@semrole/core';
import { inBlocks } from './blocks.js';
import { binaryKindOf, decodeText, withHead } from './decoding.js';
import {
  DOCUMENT_FORMATS,
  formatOfDocument,
  type DocumentOptions,
  type TextReader,
} from './formats.js';
import { wholeFile } from './limits.js';
import { PlainReader } from './text/reader.js';

/** A document's text or its bytes, whole or in pieces. */
export type DocumentContent =
  | string
  | Uint8Array
  | Iterable<string>
  | Iterable<Uint8Array>
  | AsyncIterable<string>
  | AsyncIterable<Uint8Array>;

/** Readers get no more than this at once, and so hold few records. */
const PIECES = /[^]{1,16384}/gu;

/** Each format's parser is loaded on first use. */
async function textReader(options: DocumentOptions): Promise<TextReader<LocatedRecord>> {
  switch (options.format) {
    case 'text':
      return inBlocks(new PlainReader(options), options);
    case 'markdown':
      return inBlocks(new (await import('./markdown/reader.js')).MarkdownReader(options), options);
    case 'html':
      return inBlocks(new (await import('./html/reader.js')).HtmlReader(options), options);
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

async function* readText(pieces: AsyncIterable<string>, options: DocumentOptions): Document {
  const reader = await textReader(options);
  let isStart = true;
  for await (const given of pieces) {
    const text = isStart ? given.replace(/^\ufeff/, '') : given;
    isStart &&= given === '';
    for (const [piece] of text.matchAll(PIECES)) yield* reader.write(piece);
  }
  yield* reader.end();
}

async function* readBytes(chunks: AsyncIterable<Uint8Array>, options: DocumentOptions): Document {
  const { file } = options;
  const named = options.format ?? formatOfDocument(file ?? '') ?? 'text';
  const [head, bytes] = await withHead(chunks, {});
  const shown = options.format ? undefined : (await binaryKindOf(head))?.ext;
  const format = (shown && formatOfDocument(`.${shown}`)) || named;
  const chosen = { ...options, format };
  switch (format) {
    case 'pdf':
      return yield* (await import('./pdf/reader.js')).readPdf(await wholeFile(bytes, file), chosen);
    case 'docx':
      return yield* (await import('./office/word.js')).readWord(
        await wholeFile(bytes, file),
        chosen,
      );
    case 'xlsx':
      return yield* (await import('./office/workbook.js')).readWorkbook(
        await wholeFile(bytes, file),
        chosen,
      );
    case 'email':
      return yield* (await import('./mail/reader.js')).readMails(bytes, chosen);
    default:
      return yield* readText(decodeText(bytes, { ...options, isHtml: format === 'html' }), chosen);
  }
}

async function* inTurn<Piece>(
  ...parts: (Iterable<Piece> | AsyncIterable<Piece>)[]
): AsyncGenerator<Piece, void> {
  for (const part of parts) yield* part;
}

async function* encoded(pieces: AsyncIterable<string>): AsyncIterable<Uint8Array> {
  for await (const piece of pieces) yield new TextEncoder().encode(piece);
}

/**
 * The prose of a document: a record for each paragraph, heading, list item or cell of a page, and
 * for each row of a table. A malformed row, or an attachment that cannot be read, has `failure`.
 */
export async function* streamDocument(
  content: DocumentContent,
  options: DocumentOptions = {},
): Document {
  const isWhole = typeof content === 'string' || ArrayBuffer.isView(content);
  const rest = inTurn<string | Uint8Array>(isWhole ? [content] : content);
  try {
    const { value: first = '' } = await rest.next();
    const pieces = inTurn([first], rest);
    const format = options.format ?? formatOfDocument(options.file ?? '') ?? 'text';
    if (typeof first !== 'string') yield* readBytes(pieces as AsyncIterable<Uint8Array>, options);
    else if (['pdf', 'docx', 'xlsx', 'email'].includes(format))
      yield* readBytes(encoded(pieces as AsyncIterable<string>), { ...options, format });
    else yield* readText(pieces as AsyncIterable<string>, { ...options, format });
  } finally {
    await rest.return();
  }
}
