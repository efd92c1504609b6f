import {
  hashText,
  jsonTensor,
  mixHash,
  Random,
  readJson,
  SemroleError,
  type Sentence,
  type Tensors,
} from '@semrole/core';
import { collectWordRows } from '@semrole/encoders';
import { Workspace } from '@semrole/kernels';
import { LearntLanguage } from '../languages/learnt-language.js';
import { isSameLanguage } from '../languages/tags.js';
import { Lemmatiser } from '../lemmas/lemmatiser.js';
import { Network } from '../network/network.js';
import { Parser } from '../parser.js';
import { joinParts } from '../parts.js';
import { batchTokens, epochBatches, runEpoch, tokenCount, type Progress } from './epoch.js';
import { checkTreebank, collectLabels, makeExamples } from './examples.js';
import { batchLoss } from './loss.js';
import { settingsOf, type ParserOptions } from './options.js';
import { floatArithmetic, integerArithmetic } from './products.js';
import { scoreParser } from './score.js';
import { TrainableWeights } from './trainable-weights.js';

/** How far a run has come. `fingerprint` stands for its data and settings. */
interface Position extends Progress {
  fingerprint: number;
}

function positionIn(checkpoint: Tensors, fingerprint: number): Position {
  const position = readJson(checkpoint, 'position') as Position;
  if (position.fingerprint === fingerprint) return position;
  throw new SemroleError(
    'MODEL_MISMATCH',
    'the checkpoint was made with other sentences or options',
    'resume with the same ones, or start afresh',
  );
}

/**
 * Trains a tagger, lemmatiser and parser on a treebank. Sentences with `propositions` also train
 * a predicate detector and a role tagger. The same sentences, options and engine give the same bytes.
 */
export function trainParser(train: readonly Sentence[], options: ParserOptions = {}): Parser {
  const { dev, vectors, clusters, engine, resumeFrom, language: tag = 'en' } = options;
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

  const workspace = new Workspace();
  const arithmetic = engine?.name === 'tfjs' ? floatArithmetic(engine) : integerArithmetic;
  const weights = new TrainableWeights(workspace, new Random(seed), arithmetic);
  const network = new Network(workspace, weights, sizes, labels, vocabulary);
  const currentParser = (): Parser =>
    Parser.fromTensors(
      joinParts({
        sizes,
        labels,
        words: vocabulary.toTensors(),
        weights: weights.quantised(),
        lemmas,
        language: language?.toTensors(),
      }),
    );

  const { featureCount, vectors: frozen } = vocabulary;
  const fingerprint = [[settings, labels, featureCount, frozen.deviation], ...examples].reduce(
    (hash, part) => mixHash(hash, hashText(JSON.stringify(part))),
    0,
  );
  const position = resumeFrom
    ? positionIn(resumeFrom, fingerprint)
    : { fingerprint, epoch: 0, steps: 0 };
  if (resumeFrom) weights.restore(resumeFrom);

  const tokensAStep = batchTokens(examples);
  while (position.epoch < epochs) {
    const epoch = position.epoch + 1;
    const random = new Random(mixHash(seed, epoch));
    const loss = runEpoch(weights, epochBatches(examples, random), position, {
      epochs,
      rate,
      tokensAStep,
      lossOf(tape, batch) {
        const seeds = batch.map(() => random.integer(2 ** 32));
        return batchLoss(tape, network, batch, seeds);
      },
      onProgress: (done) => options.onProgress?.({ epoch, epochs, done, total: examples.length }),
    });
    options.onEpoch?.({
      epoch,
      epochs,
      loss: loss / tokenCount(examples),
      dev: dev && scoreParser(currentParser(), dev),
      checkpoint: () => ({ position: jsonTensor(position), ...weights.state() }),
      parser: currentParser,
    });
  }
  return currentParser();
}
