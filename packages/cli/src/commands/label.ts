import { existsSync } from 'node:fs';
import { SemroleError, type LocatedRecord } from '@semrole/core';
import { LAYERS, type LabelOptions } from '@semrole/pipeline/inference';
import { Command } from 'commander';
import { startLabeller } from '../batch-labeller.js';
import { requireWords, STANDARD_INPUT, type Corpus } from '../files/corpus.js';
import { Faults } from '../files/faults.js';
import { limitHeapGrowth } from '../heap.js';
import { addInputOptions, openInput, openText, type InputOptions } from '../input/open.js';
import { labelAll } from '../labelling.js';
import { addModelOptions, labellerSource, type ModelOptions } from '../model-options.js';
import { choiceOption, count, predictOption } from '../option-values.js';
import { formatOfOutput, offsetsOf } from '../output/formats.js';
import { addOutputOptions, type OutputOptions } from '../output/options.js';
import { RecordOutput, withFormat } from '../output/record-output.js';
import { note, warn } from '../terminal/messages.js';

type Options = ModelOptions &
  InputOptions &
  OutputOptions &
  LabelOptions & { input?: string[]; workers?: number };

export function labelCommand(): Command {
  const command = new Command('label')
    .description('label text or records with semantic roles')
    .argument('[text]', 'the text, in quotes; without it or -i, standard input is read')
    .option('-i, --input <path...>', 'files, folders or named splits to label; may be repeated');
  addOutputOptions(command)
    .option('--lines', 'take each line of plain text for one sentence')
    .option('--split', 'take each record or line for a document, and split it into sentences')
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

async function chooseInput(
  text: string | undefined,
  options: Options,
  faults: Faults,
): Promise<Corpus> {
  const { input, lines } = options;
  if (text === undefined || text === STANDARD_INPUT) {
    if (input === undefined && process.stdin.isTTY) {
      note(`Type text, and ${lines ? 'Enter' : 'an empty line'} to label it. Ctrl-D ends.`);
    }
    return openInput(input ?? [STANDARD_INPUT], { ...options, placesAll: true }, faults);
  }
  if (input !== undefined) {
    throw new SemroleError('BAD_OPTION', 'both a text and -i are given', 'give one of them');
  }
  if (/\.\w+$|[/\\]$/.test(text) && existsSync(text))
    warn(`to label what is in ${text}, put -i before it`);
  return openText(text, options);
}

async function* withWords({ records }: Corpus): AsyncGenerator<LocatedRecord> {
  for await (const located of records) {
    requireWords(located);
    yield located;
  }
}

async function label(text: string | undefined, given: Options): Promise<void> {
  // Plain text cannot hold roles, so a .txt file gets the view that a terminal does.
  const to = given.to ?? (formatOfOutput(given.output) === 'text' ? 'pretty' : undefined);
  const job = withFormat({ ...given, to });
  const faults = new Faults(job.skipInvalid);
  const input = await chooseInput(text, { ...job, offsets: offsetsOf(job) }, faults);
  const source = labellerSource(job);
  const sourceFiles = Object.values(source).filter((value) => typeof value === 'string');
  const output = new RecordOutput(job, input, faults, sourceFiles);
  const labeller = await startLabeller(source, job.workers);
  limitHeapGrowth();
  // Whoever asks for AllenNLP's answers misses nothing that it never gave.
  const overrides = job.to === 'allennlp' ? { onLoss: undefined } : {};
  try {
    await output.write(labelAll(withWords(input), job, labeller), overrides);
  } finally {
    await labeller.close();
  }
}
