import { isTokenised, SemroleError, type Sentence } from '@semrole/core';
import { readWhole, type Corpus } from '@semrole/io/corpora';
import { counted, duration } from '@semrole/render/terminal';
import type { ParserEpoch, ParserSizes } from '@semrole/syntax';
import { trainSyntax, type TrainSyntaxOptions } from '@semrole/training/node';
import { Command } from 'commander';
import { addCorpusOptions, openCorpus, type CorpusOptions } from '../files/corpus.js';
import { Faults } from '../files/faults.js';
import { announcedLanguage } from '../files/parsers.js';
import { count, countOrZero } from '../option-values.js';
import { note } from '../terminal/messages.js';
import { Progress } from '../terminal/progress.js';
import {
  addRunOptions,
  announceCheckpoints,
  announceWritten,
  checkOut,
  readWordResources,
  type RunOptions,
} from '../training/run.js';

type Choices = Pick<
  TrainSyntaxOptions,
  'language' | 'seed' | 'epochs' | 'rate' | 'engine' | 'vectorWords'
>;

interface Options extends RunOptions, CorpusOptions, Choices {
  dev?: string;
  devTrees?: string;
  roles: boolean;
  layers?: number;
  embeddingSize?: number;
  lstmSize?: number;
  arcSize?: number;
  relationSize?: number;
  roleLstmSize?: number;
  roleInputSize?: number;
  rolePairSize?: number;
}

export function trainSyntaxCommand(): Command {
  const command = new Command('train-syntax')
    .description('train a tagger, lemmatiser and dependency parser')
    .argument('<treebank>', 'a file, folder or named split with trees')
    .option('--dev <treebank>', 'held-out trees, scored after each epoch')
    .option('--dev-trees <file>', 'as --trees, for --dev');
  return addCorpusOptions(addRunOptions(command))
    .option('--no-roles', "train no role tagger on the treebank's propositions")
    .optionsGroup('Sizes:')
    .option('--vector-words <n>', 'vectors to keep beside those of its words', countOrZero)
    .option('--layers <n>', 'the layers of the encoder', count)
    .option('--embedding-size <n>', 'the width of a word embedding', count)
    .option('--lstm-size <n>', 'the width of the encoder, in each direction', count)
    .option('--arc-size <n>', 'the width of the arc scorer', count)
    .option('--relation-size <n>', 'the width of the relation scorer', count)
    .option('--role-lstm-size <n>', 'the width of the role tagger, in each direction', count)
    .option('--role-input-size <n>', "the width of the role tagger's input", count)
    .option('--role-pair-size <n>', 'the width of its product of token and predicate', count)
    .action(train);
}

function sizesOf(options: Options): Partial<ParserSizes> {
  return {
    layers: options.layers,
    embedding: options.embeddingSize,
    lstm: options.lstmSize,
    arc: options.arcSize,
    relation: options.relationSize,
    roleLstm: options.roleLstmSize,
    roleInput: options.roleInputSize,
    rolePair: options.rolePairSize,
  };
}

async function readTreebank(corpus: Corpus, faults: Faults): Promise<Sentence[]> {
  const records = await readWhole(corpus, faults);
  if (records.every(isTokenised)) return records;
  const problem = `read as ${corpus.format}, it has sentences without tokens or trees`;
  throw new SemroleError('MISSING_LAYER', problem, 'give a treebank', { file: corpus.name });
}

function reportEpoch({ epoch, epochs, loss, dev }: ParserEpoch): void {
  const scores = Object.entries(dev ?? {}).map(
    ([name, score]) => `, ${name.toUpperCase()} ${score.toFixed(2)}`,
  );
  const elapsed = duration(performance.now());
  note(`Epoch ${epoch} of ${epochs}: loss ${loss.toFixed(4)}${scores.join('')} (${elapsed})`);
}

async function train(name: string, options: Options): Promise<void> {
  const { seed, epochs, rate, engine, vectorWords, resume, from, columns, encoding } = options;
  const faults = new Faults(options.skipInvalid);
  const corpus = await openCorpus(name, options, faults);
  const devOptions = { from, columns, encoding, trees: options.devTrees };
  const devCorpus = options.dev ? await openCorpus(options.dev, devOptions, faults) : undefined;
  const out = await checkOut(options, [...corpus.paths, ...(devCorpus?.paths ?? [])]);

  const treebank = await readTreebank(corpus, faults);
  if (!options.roles) for (const sentence of treebank) delete sentence.propositions;
  const dev = devCorpus && (await readTreebank(devCorpus, faults));
  const language = announcedLanguage(treebank, options);
  const resources = await readWordResources(options);

  announceCheckpoints(out, resume);
  faults.summarise();
  note(`Treebank: ${counted(treebank.length, 'sentence')}`);
  const progress = new Progress('Training');
  await trainSyntax(treebank, {
    ...resources,
    ...{ dev, language, seed, epochs, rate, engine, vectorWords, out, resume },
    sizes: sizesOf(options),
    onProgress: (at) => progress.showShare((at.epoch - 1 + at.done / at.total) / at.epochs),
    onEpoch: reportEpoch,
  });
  announceWritten(out);
}
