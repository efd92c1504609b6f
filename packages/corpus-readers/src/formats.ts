import {
  SemroleError,
  type LocatedRecord,
  type OffsetUnit,
  type SentenceRecord,
  type SourceLocation,
} from '@semrole/core';
import type { Line } from './lines.js';

/** Every format is both read and written. `propbank` is the eight-column release layout. */
export const CORPUS_FORMATS = [
  'text',
  'jsonl',
  'conllu',
  'up',
  'conll2005',
  'conll2009',
  'conll2012',
  'propbank',
  'framenet',
  'allennlp',
] as const;

export type CorpusFormat = (typeof CORPUS_FORMATS)[number];

export interface ParseOptions {
  /** By default it follows from `file` and from the first lines. */
  format?: CorpusFormat;
  /** The name to give in locations. */
  file?: string;
  /** Which of CoNLL-2009's two column sets to use: `predicted` by default. */
  columns?: 'predicted' | 'gold';
  /** Plain text has one sentence a line. */
  lines?: boolean;
  /** The unit in which a paragraph's `offset` is counted: UTF-16 by default. */
  offsets?: OffsetUnit;
  /** The field of a JSON record that holds its text: `text` by default. */
  textColumn?: string;
  /** Leave trees unread, since they will be predicted. */
  discardTrees?: boolean;
  /** Read roles that are given by character offsets, as doccano and Label Studio give them, as `marks`. */
  marks?: boolean;
  /** Called before a file's first record. */
  onFormat?: (format: CorpusFormat) => void;
  /** Called for each flaw that was mended or skipped. `kind` is a fixed phrase, fit for counting. */
  onDefect?: (kind: string, location: SourceLocation) => void;
}

/** Takes a file line by line, and returns each record as soon as it is complete. */
export interface RecordParser {
  /** Set if the file may be a JSON array, whose long lines are then given in pieces. */
  mayBeArray?: boolean;
  push(line: Line): LocatedRecord[];
  end(): LocatedRecord[];
}

/** Told of something that the output format cannot hold, as a noun phrase. */
export type ReportLoss = (what: string) => void;

export function checkFormat(format: CorpusFormat): void {
  if (CORPUS_FORMATS.includes(format)) return;
  throw new SemroleError(
    'UNKNOWN_FORMAT',
    `the format ${JSON.stringify(format)} is unknown`,
    `use one of ${CORPUS_FORMATS.join(', ')}`,
  );
}

/** Turns records into a file's text, piece by piece. */
export interface CorpusWriter {
  write(record: SentenceRecord): string;
  /** What must follow the last record. */
  end(): string;
}
