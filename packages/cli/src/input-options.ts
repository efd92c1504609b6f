import { INPUT_FORMATS } from '@semrole/io';
import type { Command } from 'commander';
import { addCorpusOptions } from './files/corpus.js';
import { listOf } from './option-values.js';

export function addInputOptions(command: Command): Command {
  return addCorpusOptions(command, INPUT_FORMATS)
    .option('--lines', 'take each line of plain text, each cell and each record for one sentence')
    .option(
      '--text-column <name>',
      'the column of a table, or the field of JSON, that holds the text (default: text)',
    )
    .option(
      '--keep-columns <list>',
      "the only other columns or fields to pass through, or '' for none (default: all)",
      listOf(String),
    );
}
