import { countsOf, type Sentence, type WordClusters, type WordVectors } from '@semrole/core';
import { clusterPath, selectClusters } from './clusters.js';
import { FrozenVectors } from './frozen-vectors.js';
import { featureKey, featureKeys, plainSpelling } from '../spelling.js';
import { WordRows } from './word-rows.js';

const FEATURE_MINIMUM_COUNT = 3;
/** A treebank of fewer tokens keeps every feature, since most of its words are seen once. */
const SMALL_TREEBANK = 2000;

export interface WordResources {
  vectors?: WordVectors;
  clusters?: WordClusters;
  vectorWords: number;
}

/** The treebank's frequent features, and the vectors and clusters of its own and of common words. */
export function collectWordRows(
  sentences: readonly Sentence[],
  { vectors, clusters, vectorWords }: WordResources,
): WordRows {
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
  return new WordRows(Int32Array.from(frequent), frozen, table);
}

/** The rows of an encoder that was trained elsewhere. A feature is its slot and its value. */
export function listedWordRows(
  features: readonly (readonly [slot: number, value: string])[],
  vectors: WordVectors,
  clusters: WordClusters,
): WordRows {
  return new WordRows(
    Int32Array.from(features, ([slot, value]) => featureKey(value, slot)),
    FrozenVectors.select(vectors, vectors.words),
    selectClusters(clusters, () => true),
  );
}
