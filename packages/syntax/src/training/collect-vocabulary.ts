import type { Sentence, WordClusters, WordVectors } from '@semrole/core';
import { clusterPath, selectClusters } from '../words/clusters.js';
import { FrozenVectors } from '../words/frozen-vectors.js';
import { featureKeys, plainSpelling } from '../words/spelling.js';
import { Vocabulary } from '../words/vocabulary.js';
import { countsOf } from './counts.js';

const FEATURE_MINIMUM_COUNT = 3;
/** A treebank of fewer tokens keeps every feature, since most of its words are seen once. */
const SMALL_TREEBANK = 2000;

export interface WordResources {
  vectors?: WordVectors;
  clusters?: WordClusters;
  vectorWords: number;
}

/** The treebank's frequent features, and the vectors and clusters of its own and of common words. */
export function collectVocabulary(
  sentences: readonly Sentence[],
  { vectors, clusters, vectorWords }: WordResources,
): Vocabulary {
  const words = sentences.flatMap(({ tokens }) => tokens.map(({ text }) => plainSpelling(text)));
  const seen = new Set(words.flatMap((word) => [word, word.toLowerCase()]));
  const frozen = FrozenVectors.select(
    vectors,
    vectors?.words.filter((word, rank) => rank < vectorWords || seen.has(word)) ?? [],
  );
  const isCommon = (word: string): boolean =>
    frozen.rowOf(word) >= 0 && word.slice(1) === word.slice(1).toLowerCase();
  const table = selectClusters(
    clusters ?? new Map(),
    (word) => !vectors || seen.has(word) || isCommon(word),
  );
  const counts = countsOf(words.flatMap((word) => featureKeys(word, clusterPath(table, word))));
  const minimum = words.length < SMALL_TREEBANK ? 1 : FEATURE_MINIMUM_COUNT;
  const frequent = counts.filter(([, count]) => count >= minimum).map(([key]) => key);
  return new Vocabulary(Int32Array.from(frequent), frozen, table);
}
