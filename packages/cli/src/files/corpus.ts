import { SemroleError, type Scheme, type SentenceRecord } from '@semrole/core';
import { CORPUS_FORMATS, type CorpusFormat } from '@semrole/corpus-readers/writers';
import {
  openCorpus as open,
  requireWords,
  type Corpus,
  type CorpusOptions as Reading,
} from '@semrole/io';
import type { Command } from 'commander';
import { choiceOption } from '../option-values.js';
import { clearStatus } from '../terminal/messages.js';
import { Progress } from '../terminal/progress.js';
import type { Faults } from './faults.js';
import { locateCorpus } from './named-data.js';

export { discardsTrees, type Corpus } from '@semrole/io';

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
    .option(
      '--encoding <name>',
      'of files that declare none, such as windows-1252 (default: utf-8)',
    )
    .addOption(choiceOption('--columns <set>', 'CoNLL-2009 columns (default: predicted)', sets));
}

export function addCorpusOptions(command: Command, formats?: readonly string[]): Command {
  return addFormatOptions(command, formats)
    .option('--trees <file>', 'dependency trees for the same sentences, in the same order')
    .option('--words <file>', 'the words of a CoNLL-2005 props file');
}

/** Opens a file, a folder, an archive, a named split, or standard input. */
export function openCorpus(
  name: string,
  options: CorpusOptions,
  { onDefect }: Faults,
  more: Reading = {},
): Promise<Corpus> {
  return open(name, { ...options, ...more, onDefect, locate: locateCorpus });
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
  const { hasMarks } = await import('@semrole/corpus-readers');
  if (records.some((each) => (hasMarks(each) ? each.marks.spans : each.propositions)?.length))
    return records;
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
