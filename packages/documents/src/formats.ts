import type { OffsetUnit } from '@semrole/core';

/** The kinds of document whose rows are documents, with one column that holds the text. */
export const TABLE_FORMATS = ['csv', 'tsv', 'xlsx'] as const;

/** The kinds of document that `streamDocument` reads. */
export const DOCUMENT_FORMATS = [
  'text',
  'markdown',
  'html',
  'pdf',
  'docx',
  'email',
  ...TABLE_FORMATS,
] as const;

/** One of `DOCUMENT_FORMATS`. */
export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];

/** How to read a document. */
export interface DocumentOptions {
  /** By default, what the first bytes or the ending of `file` show, or else plain text. */
  format?: DocumentFormat;
  /** The name to give in locations. */
  file?: string;
  /** Of bytes that have no byte order mark: any name that `TextDecoder` knows. */
  encoding?: string;
  /** The column of a table that holds the text: `text` by default. */
  textColumn?: string;
  /** Takes each cell of that column as one sentence. */
  lines?: boolean;
  /** The unit of `offset` and `sourceMap`: UTF-16 by default. */
  offsets?: OffsetUnit;
}

/** Takes a text in pieces, and gives each of its parts soon after that is complete. */
export interface TextReader<Part> {
  write(text: string): Iterable<Part>;
  end(): Iterable<Part>;
}

const ENDINGS: Partial<Record<DocumentFormat, RegExp>> = {
  markdown: /\.(md|markdown|mdown|mkd)$/i,
  html: /\.x?html?$/i,
  pdf: /\.pdf$/i,
  docx: /\.(docx|docm|dotx)$/i,
  email: /\.(eml|mbox)$/i,
  csv: /\.csv$/i,
  tsv: /\.(tsv|tab)$/i,
  xlsx: /\.xls[xm]$/i,
};

/** The format that a file's name suggests, unless that is plain text. A final `.gz` does not count. */
export function formatOfDocument(name: string): DocumentFormat | undefined {
  return DOCUMENT_FORMATS.find((format) => ENDINGS[format]?.test(name.replace(/\.gz$/i, '')));
}
