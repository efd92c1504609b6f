import { OFFSET_UNITS } from '@semrole/core';
import { Option, type Command } from 'commander';
import { choiceOption, listOf, share } from '../option-values.js';
import { OUTPUT_FORMATS, ROW_KINDS, type Writing } from './formats.js';

export interface OutputOptions extends Partial<Writing> {
  output?: string;
  skipInvalid?: boolean;
}

function eventOptions(): Option[] {
  const names = (flags: string, help: string): Option =>
    new Option(flags, `keep the events ${help}`).argParser(listOf(String));
  return [
    names('--lemma <list>', 'of these dictionary forms, such as sell,buy'),
    names('--frame <list>', 'of these frames, such as sell.01 or Commerce_sell'),
    names('--upos <list>', 'of these parts of speech, such as VERB,NOUN'),
    new Option('--min-confidence <share>', 'keep the events that are this sure').argParser(share),
    new Option('--keep-empty', 'keep the events that have no roles'),
    choiceOption(
      '--rows <kind>',
      'what a row of a table is (default: events; roles in FrameNet)',
      ROW_KINDS,
    ),
  ];
}

export function addOutputOptions(command: Command): Command {
  command
    .option('-o, --output <file>', 'write to this file, whose ending names the format')
    .addOption(choiceOption('--to <format>', 'the output format', OUTPUT_FORMATS))
    .addOption(
      choiceOption('--offsets <unit>', 'what offsets count (default: utf16)', OFFSET_UNITS),
    )
    .option('--skip-invalid', 'exit with 0 even if some records are bad');
  for (const option of eventOptions()) {
    command.addOption(option.helpGroup('Events (--to events, csv or tsv):'));
  }
  return command;
}
