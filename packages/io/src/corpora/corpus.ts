import { SemroleError, type LocatedRecord } from '@semrole/core';
import type { ReadOptions } from '@semrole/corpus-readers/node';
import { hasWords, type CorpusFormat } from '@semrole/corpus-readers/writers';

/** The path that stands for standard input. */
export const STANDARD_INPUT = '-';
/** What messages call it. */
export const STANDARD_INPUT_FILE = '<stdin>';

/** Where a corpus lies, and how to read it. */
export interface CorpusPlace {
  path: string;
  options: ReadOptions;
  /** The path of the frames that belong to it. */
  lexicon?: string;
}

/** How to read an annotated corpus. */
export interface CorpusOptions extends Pick<
  ReadOptions,
  | 'columns'
  | 'encoding'
  | 'trees'
  | 'words'
  | 'lines'
  | 'discardTrees'
  | 'offsets'
  | 'marks'
  | 'onDefect'
> {
  from?: CorpusFormat;
  /** Finds a corpus by a name that is no path, such as `ewt:dev`. */
  locate?: (name: string) => Promise<CorpusPlace | undefined>;
}

/** A corpus that is ready to be read. */
export interface Corpus {
  /** As the user wrote it. */
  name: string;
  /** What it is read from, its own file or folder first. */
  paths: string[];
  /** The path of the frames that a named split brings along. */
  lexicon?: string;
  /** Known once a record has come. */
  format?: CorpusFormat;
  /** Likewise, for a file or a folder. */
  shareRead?: () => number;
  records: AsyncIterable<LocatedRecord>;
}

/** Opens a file, a folder, an archive, a named split or standard input as one annotated corpus. */
export async function openCorpus(name: string, given: CorpusOptions = {}): Promise<Corpus> {
  const { readCorpus } = await import('@semrole/corpus-readers/node');
  const { from, encoding, trees, words, columns, lines, discardTrees, offsets, marks, onDefect } =
    given;
  const named = await given.locate?.(name);
  const path = named?.path ?? name;
  const options: ReadOptions = {
    // A named split knows its own files.
    ...(named?.options ?? { encoding, discardTrees }),
    ...{ words, columns, lines, offsets, marks, onDefect },
    format: from ?? named?.options.format,
    trees: trees ?? named?.options.trees,
    file: STANDARD_INPUT_FILE,
    onOpen: (shareRead) => (corpus.shareRead = shareRead),
    onFormat: (format) => (corpus.format = format),
  };
  const corpus: Corpus = {
    name,
    paths: [path, options.trees, words].filter((each) => each !== undefined),
    lexicon: named?.lexicon,
    records: {
      [Symbol.asyncIterator]: () =>
        readCorpus(name === STANDARD_INPUT ? process.stdin : path, options)[Symbol.asyncIterator](),
    },
  };
  return corpus;
}

/** A props file alone can be scored, but there is nothing in it to label or learn from. */
export function requireWords({ record, location }: LocatedRecord): void {
  if (hasWords(record)) return;
  const remedy = 'give them as `words`, or give their `trees`';
  throw new SemroleError('MISSING_LAYER', 'the sentence has roles but no words', remedy, location);
}
