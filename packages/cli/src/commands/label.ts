import { existsSync } from 'node:fs';
import { SemroleError, type LocatedRecord } from '@semrole/core';
import { labelInOrder, LAYERS, type LabelOptions } from '@semrole/pipeline/inference';
import { Command } from 'commander';
import { startLabeller, type BatchLabeller } from '../batch-labeller.js';
import {
  addCorpusOptions,
  openCorpus,
  requireWords,
  STANDARD_INPUT,
  type Corpus,
  type CorpusOptions,
} from '../files/corpus.js';
import { Faults } from '../files/faults.js';
import {
  addOutputOptions,
  formatOfOutput,
  RecordOutput,
  type OutputOptions,
} from '../files/record-output.js';
import { limitHeapGrowth } from '../heap.js';
import { addModelOptions, labellerSource, type ModelOptions } from '../model-options.js';
import { choiceOption, count, predictOption } from '../option-values.js';
import { note, warn } from '../terminal/messages.js';

interface Options extends ModelOptions, CorpusOptions, OutputOptions, LabelOptions {
  input?: string;
  workers?: number;
}

export function labelCommand(): Command {
  const command = new Command('label')
    .description('label text or records with semantic roles')
    .argument('[text]', 'the text, in quotes; without it or -i, standard input is read')
    .option('-i, --input <corpus>', 'a file, folder or named split to label');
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
  return addCorpusOptions(addModelOptions(command)).action(label);
}

async function* oneRecord(text: string): AsyncGenerator<LocatedRecord> {
  yield { record: { text }, location: {} };
}

async function openInput(
  text: string | undefined,
  options: Options,
  faults: Faults,
): Promise<Corpus> {
  const { input, from: format = 'text', lines } = options;
  if (text === undefined || text === STANDARD_INPUT) {
    if (input === undefined && process.stdin.isTTY) {
      note(`Type text, and ${lines ? 'Enter' : 'an empty line'} to label it. Ctrl-D ends.`);
    }
    return openCorpus(input ?? STANDARD_INPUT, options, faults);
  }
  if (input !== undefined) {
    throw new SemroleError('BAD_OPTION', 'both a text and -i are given', 'give one of them');
  }
  if (/\.\w+$/.test(text) && existsSync(text)) warn(`to label the file ${text}, put -i before it`);
  const corpus = { name: 'the text', paths: [], format };
  if (format === 'text' && !lines) return { ...corpus, records: oneRecord(text) };
  const { streamCorpus } = await import('@semrole/corpus-readers');
  return { ...corpus, records: streamCorpus([Buffer.from(text)], { format, lines }) };
}

async function label(text: string | undefined, options: Options): Promise<void> {
  const { scheme, kBest, auxiliaries, verbsOnly, maxTokens, predict, workers } = options;
  const faults = new Faults(options.skipInvalid);
  const input = await openInput(text, options, faults);
  const source = labellerSource(options);
  // Plain text cannot hold roles, so a .txt file gets the view that a terminal does.
  const to = options.to ?? (formatOfOutput(options.output) === 'text' ? 'pretty' : undefined);
  const output = new RecordOutput({ ...options, to }, [...input.paths, ...Object.values(source)]);
  const labeller = await startLabeller(source, workers);
  limitHeapGrowth();
  const labelBatch = (batch: LocatedRecord[]): ReturnType<BatchLabeller['label']> => {
    batch.forEach(requireWords);
    const split = options.split ?? (input.format === 'text' && !options.lines);
    const settings = { scheme, kBest, auxiliaries, verbsOnly, maxTokens, predict, split };
    return labeller.label(batch, settings);
  };
  try {
    await output.write(labelInOrder(input.records, labelBatch, labeller), faults, input);
  } finally {
    await labeller.close();
  }
}
