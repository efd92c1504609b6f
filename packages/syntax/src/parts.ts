import {
  joinParts,
  jsonTensor,
  readJson,
  SemroleError,
  splitParts,
  type Tensors,
} from '@semrole/core';
import type { Labels } from './network/labels.js';
import type { ParserSizes } from './network/sizes.js';

/** Raised whenever the features or the layers change, so that old weights are not misread. */
const VERSION = 1;

/** What a saved parser consists of. */
export interface Parts {
  sizes: ParserSizes;
  labels: Labels;
  /** Multiplies the strength of noise, for a BiLSTM that learnt with less dropout than ours have. */
  noiseScale?: number;
  /** A BiLSTM's rows of words. Its layers are among `weights`. */
  words: Tensors;
  /** The whole encoder, if it is a transformer; `words` is then empty. */
  transformer?: Tensors;
  weights: Tensors;
  lemmas: Tensors;
  /** A `LearntLanguage`. Absent for English. */
  language?: Tensors;
}

const NESTED = ['words', 'transformer', 'weights', 'lemmas', 'language'];

export function parserTensors({ sizes, labels, noiseScale, ...nested }: Parts): Tensors {
  const settings = jsonTensor({ version: VERSION, sizes, labels, noiseScale });
  return { settings, ...joinParts(nested) };
}

export function parserParts(tensors: Tensors): Parts {
  const { words, transformer, weights, lemmas = {}, language } = splitParts(tensors, NESTED).parts;
  if (!(words ?? transformer) || !weights) {
    throw new SemroleError(
      'BAD_MODEL',
      'this model is not a parser',
      'give a file made by "semrole train-syntax"',
    );
  }
  const { version, sizes, labels, noiseScale } = readJson(tensors, 'settings') as Parts & {
    version: number;
  };
  if (version !== VERSION) {
    throw new SemroleError(
      'MODEL_VERSION',
      `the parser is of version ${version}, and this program reads version ${VERSION}`,
      'update semrole, or train the parser anew',
    );
  }
  return { sizes, labels, noiseScale, words: words ?? {}, transformer, weights, lemmas, language };
}
