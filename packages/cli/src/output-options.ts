import { OFFSET_UNITS } from '@semrole/core';
import { OUTPUT_FORMATS, ROW_KINDS, type Job } from '@semrole/io';
import { Option, type Command } from 'commander';
import { choiceOption, listOf, repeated, share } from './option-values.js';

export interface OutputOptions extends Partial<Job> {
  output?: string;
}

function eventOptions(): Option[] {
  const names = (flags: string, help: string): Option =>
    new Option(flags, `keep the events ${help}`).argParser(listOf(String));
  return [
    names('--lemma <list>', 'of these dictionary forms, such as sell,buy'),
    names('--frame <list>', 'of these frames, such as sell.01 or Commerce_sell'),
    names('--upos <list>', 'of these parts of speech, such as VERB,NOUN'),
    names(
      '--factuality <list>',
      'that are fact, reported, future, intended, required, possible, conditional or asked',
    ),
    new Option('--participant <name>', 'keep the events in which this name takes part').argParser(
      repeated,
    ),
    new Option('--min-confidence <share>', 'keep the events that are this sure').argParser(share),
    new Option('--keep-empty', 'keep the events that have no roles'),
    new Option('--all-predicates', 'give every predicate a row, light verbs and compounds too'),
    new Option(
      '--date <day>',
      'when the text was written, such as 2024-03-11; it dates "yesterday"',
    ),
    new Option('--date-column <name>', 'the column or field that says when each text was written'),
    choiceOption('--rows <kind>', 'what a row is (default: events; roles in FrameNet)', ROW_KINDS),
  ];
}

export function addOutputOptions(command: Command): Command {
  command
    .option('-o, --output <file>', 'write to this file, whose ending names the format')
    .addOption(choiceOption('--to <format>', 'the output format', OUTPUT_FORMATS))
    .addOption(
      choiceOption('--offsets <unit>', 'what offsets count (default: utf16)', OFFSET_UNITS),
    )
    .option('--skip-invalid', 'exit with 0 even if some records or files cannot be read');
  for (const option of eventOptions()) {
    command.addOption(option.helpGroup('Events (--to csv, tsv, xlsx or events):'));
  }
  return command;
}
