import { CORPUS_FORMATS, type CorpusFormat } from '@semrole/corpus-readers/writers';
import { openCorpus as open, type Corpus, type CorpusOptions as Reading } from '@semrole/io';
import type { Command } from 'commander';
import { choiceOption } from '../option-values.js';
import type { Faults } from './faults.js';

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
  { onDefect, locate }: Faults,
  more: Reading = {},
): Promise<Corpus> {
  return open(name, { ...options, ...more, onDefect, locate });
}
