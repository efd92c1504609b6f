import { SemroleError, type LocatedRecord, type Scheme, type SentenceRecord } from '@semrole/core';
import { CORPUS_FORMATS, hasWords, type CorpusFormat } from '@semrole/corpus-readers/writers';
import type { ReadOptions } from '@semrole/corpus-readers/node';
import type { Command } from 'commander';
import { choiceOption } from '../option-values.js';
import { clearStatus } from '../terminal/messages.js';
import { Progress } from '../terminal/progress.js';
import type { Faults } from './faults.js';
import { locateCorpus } from './named-data.js';

export const STANDARD_INPUT = '-';
/** What messages call it. */
export const STANDARD_INPUT_FILE = '<stdin>';

export interface FormatOptions {
  from?: CorpusFormat;
  columns?: 'predicted' | 'gold';
  encoding?: string;
}

export interface CorpusOptions extends FormatOptions {
  trees?: string;
  words?: string;
  lines?: boolean;
}

export function addFormatOptions(
  command: Command,
  formats: readonly string[] = CORPUS_FORMATS,
): Command {
  const sets = ['predicted', 'gold'];
  return command
    .addOption(choiceOption('--from <format>', 'the format, if not detected', formats))
    .option('--encoding <name>', 'of the input, such as windows-1252 or utf-16le (default: utf-8)')
    .addOption(choiceOption('--columns <set>', 'CoNLL-2009 columns (default: predicted)', sets));
}

export function addCorpusOptions(command: Command, formats?: readonly string[]): Command {
  return addFormatOptions(command, formats)
    .option('--trees <file>', 'dependency trees for the same sentences, in the same order')
    .option('--words <file>', 'the words of a CoNLL-2005 props file');
}

/** Whether `--predict` throws the given trees away, which then need not be sound. */
export function discardsTrees({ predict = [] }: { predict?: readonly string[] }): boolean {
  return predict.includes('trees') || predict.includes('tokens');
}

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

/** Opens a file, a folder, an archive, a named split, or standard input. `more` is for files. */
export async function openCorpus(
  name: string,
  { from, columns, encoding, trees, words, lines }: CorpusOptions,
  { onDefect }: Faults,
  more: ReadOptions = {},
): Promise<Corpus> {
  // A text on the command line needs no reader, and should not wait for one to load.
  const { readCorpus } = await import('@semrole/corpus-readers/node');
  const { path, options: own, lexicon } = await locateCorpus(name);
  const options: ReadOptions = {
    // A named split knows its own files.
    ...(path === name ? { ...more, encoding } : own),
    format: from ?? own.format,
    trees: trees ?? own.trees,
    file: STANDARD_INPUT_FILE,
    words,
    columns,
    lines,
    onDefect,
    onOpen: (shareRead) => (corpus.shareRead = shareRead),
    onFormat: (format) => (corpus.format = format),
  };
  const paths = [path, options.trees, words].filter((each) => each !== undefined);
  const corpus: Corpus = {
    name,
    paths,
    lexicon,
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
  const remedy = 'give them with --words, or with their trees with --trees';
  throw new SemroleError('MISSING_LAYER', 'the sentence has roles but no words', remedy, location);
}

/** Every sound record, so that broken data is refused before long work starts. */
export async function readWhole(corpus: Corpus, faults: Faults): Promise<SentenceRecord[]> {
  const progress = new Progress(`Reading ${corpus.name}:`);
  const records: SentenceRecord[] = [];
  for await (const located of corpus.records) {
    if (located.failure) faults.refuse(located.failure);
    else {
      requireWords(located);
      progress.showCount(records.push(located.record), 'sentence');
    }
  }
  clearStatus();
  return records;
}

/** As {@link readWhole}, for a corpus that must have gold roles. */
export async function readGold(corpus: Corpus, faults: Faults): Promise<SentenceRecord[]> {
  const records = await readWhole(corpus, faults);
  if (records.some(({ propositions }) => propositions?.length)) return records;
  throw new SemroleError(
    'MISSING_LAYER',
    records.length === 0 ? 'it is empty' : `read as ${corpus.format}, it has no propositions`,
    'give a corpus with predicates and their arguments, or name its format with --from',
    { file: corpus.name },
  );
}

/** The scheme that all the propositions name, if they do. */
export function statedScheme(records: readonly SentenceRecord[]): Scheme | undefined {
  const propositions = records.flatMap((record) => record.propositions ?? []);
  const schemes = new Set(propositions.map(({ scheme }) => scheme));
  return schemes.size === 1 ? propositions[0].scheme : undefined;
}

export function marksHeadWords({ format }: Corpus): boolean {
  return format === 'conll2009' || format === 'up';
}
