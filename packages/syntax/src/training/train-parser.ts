import {
  hashText,
  jsonTensor,
  mixHash,
  Random,
  readJson,
  runEpochs,
  type Sentence,
  type Tensors,
} from '@semrole/core';
import { collectWordRows } from '@semrole/encoders';
import { floatArithmetic } from '@semrole/kernels/layers';
import { LearntLanguage } from '../languages/learnt-language.js';
import { isSameLanguage } from '../languages/tags.js';
import { Lemmatiser } from '../lemmas/lemmatiser.js';
import { Network } from '../network/network.js';
import { Parser } from '../parser.js';
import { parserTensors } from '../parts.js';
import { batchTokens, epochBatches, randomWeights, tokenCount, trainOnBatches } from './epoch.js';
import { checkTreebank, collectLabels, makeExamples } from './examples.js';
import { batchLoss } from './loss.js';
import { settingsOf, type ParserOptions } from './options.js';
import { scoreParser } from './score.js';

/** The first two releases gave a checkpoint's run and epoch in `position`. */
function upgraded(stored?: Tensors): Tensors | undefined {
  if (!stored || 'state' in stored) return stored;
  const { fingerprint, epoch } = readJson(stored, 'position') as Record<string, number>;
  const history = Array.from({ length: epoch }, (_, done) => ({ epoch: done + 1 }));
  return { ...stored, state: jsonTensor({ run: String(fingerprint), history, keptEpoch: epoch }) };
}

/**
 * Trains a tagger, lemmatiser and parser on a treebank. Sentences with `propositions` also train
 * a predicate detector and a role tagger. The same sentences, options and engine give the same bytes.
 */
export function trainParser(train: readonly Sentence[], options: ParserOptions = {}): Parser {
  const { dev, vectors, clusters, engine, checkpoint, language: tag = 'en' } = options;
  const isEnglish = isSameLanguage(tag, 'en');
  const settings = settingsOf(options);
  const { seed, epochs, rate, sizes, vectorWords } = settings;
  checkTreebank(train, 'treebank');
  if (dev) checkTreebank(dev, 'dev treebank');

  const sentences = train.filter(({ tokens }) => tokens.length > 0);
  const labels = collectLabels(sentences);
  const examples = makeExamples(sentences, labels);
  const vocabulary = collectWordRows(sentences, { vectors, clusters, vectorWords });
  const knownWords = vectors?.words.filter((word) => vocabulary.vectors.rowOf(word) >= 0);
  const language = isEnglish ? undefined : LearntLanguage.train(tag, sentences);
  const lemmas = Lemmatiser.train(sentences, knownWords, {}, language).toTensors();

  const arithmetic = engine?.name === 'tfjs' ? floatArithmetic(engine) : undefined;
  const weights = randomWeights(new Random(seed), arithmetic);
  const network = new Network(weights.workspace, weights, sizes, labels, vocabulary);
  const currentParser = (): Parser =>
    Parser.fromTensors(
      parserTensors({
        sizes,
        labels,
        words: vocabulary.toTensors(),
        weights: weights.toTensors(),
        lemmas,
        language: language?.toTensors(),
      }),
    );

  const { featureCount, vectors: frozen } = vocabulary;
  const fingerprint = [[settings, labels, featureCount, frozen.deviation], ...examples].reduce(
    (hash, part) => mixHash(hash, hashText(JSON.stringify(part))),
    0,
  );
  let position = { steps: 0 };
  runEpochs({
    epochs,
    trainEpoch(epoch) {
      const random = new Random(mixHash(seed, epoch));
      const loss = trainOnBatches(weights, epochBatches(examples, random), position, {
        ...{ epoch, epochs, rate, tokensAStep: batchTokens(examples) },
        lossOf(tape, batch) {
          const seeds = batch.map(() => random.integer(2 ** 32));
          return batchLoss(tape, network, batch, seeds);
        },
        onProgress: (done) => options.onProgress?.({ epoch, epochs, done, total: examples.length }),
      });
      return { loss: loss / tokenCount(examples) };
    },
    onEpoch: ({ epoch, loss }) =>
      options.onEpoch?.({ epoch, epochs, loss, dev: dev && scoreParser(currentParser(), dev) }),
    saving: checkpoint && {
      checkpoint: { ...checkpoint, read: () => upgraded(checkpoint.read()) },
      run: String(fingerprint),
      state: () => ({ position: jsonTensor(position), ...weights.state() }),
      restore(state) {
        position = readJson(state, 'position') as typeof position;
        weights.restore(state);
      },
    },
  });
  return currentParser();
}
