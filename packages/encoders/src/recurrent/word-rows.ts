import {
  KeyTable,
  nestTensors,
  requireTensor,
  unnestTensors,
  vectorTensor,
  type ClusterTable,
  type Tensors,
} from '@semrole/core';
import { clusterPath, clusterTensors, readClusters } from './clusters.js';
import { FrozenVectors } from './frozen-vectors.js';
import { featureKeys, plainSpelling } from '../spelling.js';

export const FEATURES_A_WORD = featureKeys('', '').length;

const CACHED_WORDS = 30_000;
/** V8 keeps a longer substring as a view, which would hold its whole document in memory. */
export const LONGEST_CACHED_WORD = 12;

/** Turns words into rows of the embedding table and of the frozen vectors. */
export class WordRows {
  private readonly features: KeyTable;
  private readonly cache = new Map<string, readonly number[]>();

  constructor(
    featureKeys: Int32Array,
    readonly vectors: FrozenVectors,
    private readonly clusters: ClusterTable,
  ) {
    this.features = new KeyTable(featureKeys);
  }

  static fromTensors(tensors: Tensors): WordRows {
    return new WordRows(
      requireTensor(tensors, 'features').data as Int32Array,
      new FrozenVectors(unnestTensors('vectors', tensors) ?? {}),
      readClusters(unnestTensors('clusters', tensors) ?? {}),
    );
  }

  toTensors(): Tensors {
    return {
      features: vectorTensor(this.features.keys),
      ...nestTensors('vectors', this.vectors.tensors),
      ...nestTensors('clusters', clusterTensors(this.clusters)),
    };
  }

  get featureCount(): number {
    return this.features.keys.length;
  }

  /** The rows of the word's features and then of its vector, with -1 for what is unknown. */
  idsOf(word: string): readonly number[] {
    const cached = this.cache.get(word);
    if (cached) return cached;
    const plain = plainSpelling(word);
    const ids = featureKeys(plain, clusterPath(this.clusters, plain))
      .map((key) => this.features.find(key))
      .concat(this.vectors.rowOf(plain));
    if (this.cache.size === CACHED_WORDS) this.cache.clear();
    if (word.length <= LONGEST_CACHED_WORD) this.cache.set(word, ids);
    return ids;
  }
}
