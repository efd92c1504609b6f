import { mixHash, Random, runEpochs, type Sentence } from '@semrole/core';
import { Batch, runsOf, Variable } from '@semrole/kernels/layers';
import { Lemmatiser, type ListedLemmas } from '../lemmas/lemmatiser.js';
import { RoleTagger } from '../network/role-tagger.js';
import { DEFAULT_SIZES, type ParserSizes } from '../network/sizes.js';
import { Parser } from '../parser.js';
import { parserTensors, parserParts, type Parts } from '../parts.js';
import { bioTagCount } from '../role-tags.js';
import { batchTokens, randomWeights, trainOnBatches } from './epoch.js';
import { collectLabels, makeExamples } from './examples.js';
import { roleLoss } from './loss.js';
import { settingsOf, type ParserOptions } from './options.js';

/** An encoder and its heads that were trained elsewhere. */
export interface ImportedNetwork extends Omit<Parts, 'sizes' | 'lemmas'> {
  sizes: Partial<ParserSizes>;
}

/** The network as a parser, with a lemmatiser that is trained here. */
export function importParser(
  network: ImportedNetwork,
  treebank: readonly Sentence[],
  knownWords: readonly string[],
  listed: ListedLemmas,
): Parser {
  const lemmas = Lemmatiser.train(treebank, knownWords, listed).toTensors();
  const sizes = { ...DEFAULT_SIZES, ...network.sizes };
  return Parser.fromTensors(parserTensors({ ...network, sizes, lemmas }));
}

/** The parser with a new role tagger, trained on its encoder's states. Those stay as they are. */
export function withRoleTagger(
  parser: Parser,
  sentences: readonly Sentence[],
  options: Pick<ParserOptions, 'seed' | 'epochs' | 'rate' | 'sizes'>,
): Parser {
  const { encoder } = parser;
  const parts = parserParts(parser.toTensors());
  const { seed, epochs, rate, sizes } = settingsOf({
    ...options,
    sizes: { ...parts.sizes, ...options.sizes },
  });
  const { roles } = collectLabels(sentences);
  if (!roles) return parser;
  const labels = { ...parts.labels, roles };
  const plain = makeExamples(sentences, labels).filter(
    ({ propositions }) => propositions.length > 0,
  );
  const encodings = encoder.encode(plain.map(({ words }) => words));
  const examples = plain.map((example, index) => ({ ...example, states: encodings[index].states }));

  const weights = randomWeights(new Random(seed));
  const tagger = new RoleTagger(weights, encoder.width, sizes, bioTagCount(roles.length));
  const [progress, tokensAStep] = [{ steps: 0 }, batchTokens(examples)];
  const trainEpoch = (epoch: number): undefined => {
    const random = new Random(mixHash(seed, epoch - 1));
    const batches = runsOf(random.shuffle(examples), ({ words }) => words.length, tokensAStep);
    trainOnBatches(weights, batches, progress, {
      epoch,
      epochs,
      rate,
      tokensAStep,
      lossOf(tape, some) {
        const batch = Batch.of(
          some.map(({ words }) => ({ words, noiseSeed: random.integer(2 ** 32) })),
        );
        const states = batch.stack(
          weights.workspace,
          some.map((each) => each.states),
          encoder.width,
        );
        return roleLoss(tape, tagger, { batch, states: Variable.frozen(states) }, some);
      },
    });
  };
  runEpochs({ epochs, trainEpoch });
  return Parser.fromTensors(
    parserTensors({
      ...parts,
      sizes,
      labels,
      weights: { ...parts.weights, ...weights.toTensors() },
    }),
  );
}
