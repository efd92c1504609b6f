import type { SentenceRecord } from '@semrole/core';
import type { Model } from '@semrole/pipeline';
import type { TrainOptions } from '@semrole/training';
import type { Command } from 'commander';
import { parserFor, type ParserOptions } from '../files/parsers.js';
import { warn } from '../terminal/messages.js';

/** The model to start from settles these. */
const UNUSED = ['vectors', 'clusters', 'engine', 'shares', 'features', 'frameModel'];
const UNUSED_GROUPS = ['Parsing:', 'Experts:'];
const USED_IN_THOSE_GROUPS = ['syntax', 'predict', 'patience', 'workers'];

type Options = ParserOptions &
  Pick<TrainOptions, 'seed' | 'epochs' | 'patience' | 'rate' | 'language'>;

function warnOfUnused(command: Command, { syntax }: Options, init: Model): void {
  const unused = command.options.filter((option) => {
    const name = option.attributeName();
    if (command.getOptionValueSource(name) !== 'cli' || option.negate) return false;
    const isInGroup = UNUSED_GROUPS.includes(option.helpGroupHeading ?? '');
    return UNUSED.includes(name) || (isInGroup && !USED_IN_THOSE_GROUPS.includes(name));
  });
  for (const { long } of unused) warn(`${long} has no effect with --init`);
  if (syntax !== undefined && init.parser)
    warn('--syntax is not used, as the model of --init has a parser');
}

/** What the trainer takes of the command's options when it starts from a model. */
export function fineTuningOptions(
  init: Model,
  records: readonly SentenceRecord[],
  options: Options,
  command: Command,
): TrainOptions {
  warnOfUnused(command, options, init);
  const { seed, epochs, patience, rate, language } = options;
  const parser = init.parser ?? parserFor(records, { ...options, language: init.language.tag });
  return { init, parser, seed, epochs, patience, rate, language };
}
