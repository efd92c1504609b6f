import { existsSync } from 'node:fs';
import { SemroleError } from '@semrole/core';
import {
  formatOfOutput,
  labelFrom,
  openText,
  roleNamesOf,
  STANDARD_INPUT,
  type Input,
  type Job,
} from '@semrole/io';
import { englishSource } from '@semrole/model-en';
import { LAYERS } from '@semrole/pipeline';
import { Command } from 'commander';
import { withEngineAdvice } from '../engine-advice.js';
import { Faults } from '../files/faults.js';
import { openNamed } from '../files/input.js';
import { jobOf, RecordOutput } from '../files/record-output.js';
import { tuneForLabelling } from '../v8-settings.js';
import { addInputOptions } from '../input-options.js';
import { addModelOptions, startPool, type ModelOptions } from '../model-options.js';
import { choiceOption, count, predictOption } from '../option-values.js';
import { addOutputOptions, type OutputOptions } from '../output-options.js';
import { note } from '../terminal/messages.js';

type Options = ModelOptions & OutputOptions & { input?: string[]; workers?: number };

export function labelCommand(): Command {
  const command = new Command('label')
    .description('label text or records with semantic roles')
    .argument('[text]', 'the text, in quotes; without it or -i, standard input is read')
    .option('-i, --input <path...>', 'files, folders or named splits to label; may be repeated');
  addOutputOptions(command)
    .option('--split', 'give a record for each sentence of a record or line')
    .addOption(choiceOption('--scheme <scheme>', 'the roles', ['propbank', 'framenet', 'both']))
    .option('--k-best <n>', 'add the n likeliest readings of each predicate', count)
    .option('--auxiliaries', 'keep the empty frames of auxiliary verbs')
    .option('--verbs-only', 'leave out predicates that are not verbs')
    .addOption(predictOption(LAYERS))
    .option('--max-tokens <n>', 'the longest sentence to label (default: 512)', count)
    .option(
      '--workers <n>',
      'threads to label on (default: one, and every core for a large input)',
      count,
    );
  return addInputOptions(addModelOptions(command)).action(label);
}

function chooseInput(text: string | undefined, job: Options & Job, faults: Faults): Promise<Input> {
  const { input, lines } = job;
  if (text === undefined || text === STANDARD_INPUT) {
    if (input === undefined && process.stdin.isTTY) {
      note(`Type text, and ${lines ? 'Enter' : 'an empty line'} to label it. Ctrl-D ends.`);
    }
    return openNamed(input ?? [STANDARD_INPUT], job, faults);
  }
  if (input !== undefined) {
    throw new SemroleError('BAD_OPTION', 'both a text and -i are given', 'give one of them');
  }
  if (/\.\w+$|[/\\]$/.test(text) && existsSync(text))
    throw new SemroleError(
      'BAD_OPTION',
      `"${text}" is the name of a file or folder`,
      'put -i before it to label what it holds',
    );
  return openText(text, job, faults.listener);
}

async function label(text: string | undefined, given: Options): Promise<void> {
  // Plain text cannot hold roles, so a .txt file gets the view that a terminal does.
  const to = given.to ?? (formatOfOutput(given.output) === 'text' ? 'pretty' : undefined);
  const job = await jobOf({ ...given, to });
  const faults = new Faults(job.skipInvalid);
  const input = await chooseInput(text, job, faults);
  const { model, syntax, syntaxModel, lexicon, fallbackModel } = englishSource(job);
  const modelFiles = [model, syntax, syntaxModel, lexicon, fallbackModel];
  const output = await RecordOutput.open(job, input, faults, modelFiles);
  const pool = startPool(job);
  tuneForLabelling();
  try {
    const labeller = await pool.labeller;
    await output.write(withEngineAdvice(labelFrom(input, job, pool), labeller.model, job), {
      roleNames: roleNamesOf(labeller, job),
      // Whoever asks for AllenNLP's answers misses nothing that it never gave.
      ...(job.to === 'allennlp' && { onLoss: undefined }),
    });
  } finally {
    await pool.close();
  }
}
