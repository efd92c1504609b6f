import {
  jsonTensor,
  nestTensors,
  readJson,
  SemroleError,
  unnestTensors,
  type Tensors,
} from '@semrole/core';
import type { Labels } from './network/network.js';
import type { ParserSizes } from './network/sizes.js';

/** Raised whenever the features or the layers change, so that old weights are not misread. */
const VERSION = 1;

/** What a saved parser consists of. */
export interface Parts {
  sizes: ParserSizes;
  labels: Labels;
  words: Tensors;
  weights: Tensors;
  lemmas: Tensors;
}

export function joinParts({ sizes, labels, words, weights, lemmas }: Parts): Tensors {
  return {
    settings: jsonTensor({ version: VERSION, sizes, labels }),
    ...nestTensors('words', words),
    ...nestTensors('weights', weights),
    ...nestTensors('lemmas', lemmas),
  };
}

export function splitParts(tensors: Tensors): Parts {
  const [words, weights, lemmas = {}] = ['words', 'weights', 'lemmas'].map((part) =>
    unnestTensors(part, tensors),
  );
  if (!words || !weights) {
    throw new SemroleError(
      'BAD_MODEL',
      'this model is not a parser',
      'give a file made by "semrole train-syntax"',
    );
  }
  const { version, sizes, labels } = readJson(tensors, 'settings') as Parts & { version: number };
  if (version !== VERSION) {
    throw new SemroleError(
      'MODEL_VERSION',
      `the parser is of version ${version}, and this program reads version ${VERSION}`,
      'update semrole, or train the parser anew',
    );
  }
  return { sizes, labels, words, weights, lemmas };
}
