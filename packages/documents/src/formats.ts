import type { LocatedRecord, OffsetUnit } from '@semrole/core';

export const DOCUMENT_FORMATS = ['markdown', 'html', 'csv', 'tsv'] as const;

export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];

export interface DocumentOptions {
  format: DocumentFormat;
  /** The name to give in locations. */
  file?: string;
  /** The column of a table that holds the text: `text` by default. */
  textColumn?: string;
  /** The unit of `offset` and `sourceMap`: UTF-16 by default. */
  offsets?: OffsetUnit;
}

/** Takes a document in pieces, and gives each record soon after it is complete. */
export interface DocumentReader {
  write(text: string): Iterable<LocatedRecord>;
  end(): Iterable<LocatedRecord>;
}

const ENDINGS: Record<DocumentFormat, RegExp> = {
  markdown: /\.(md|markdown|mdown|mkd)(\.gz)?$/i,
  html: /\.x?html?(\.gz)?$/i,
  csv: /\.csv(\.gz)?$/i,
  tsv: /\.(tsv|tab)(\.gz)?$/i,
};

/** The format that a file's name suggests, if any. */
export function formatOfDocument(name: string): DocumentFormat | undefined {
  return DOCUMENT_FORMATS.find((format) => ENDINGS[format].test(name));
}
