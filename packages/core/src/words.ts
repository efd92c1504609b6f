import { readStrings, requireTensor, stringsTensor, type Tensors } from './tensors.js';
import { quantisedTensors, readMatrix } from './quantise.js';

/** Pretrained vectors, such as GloVe's: row i of `values` belongs to `words[i]`. */
export class WordVectors {
  private readonly rows = new Map<string, number>();

  constructor(
    readonly words: readonly string[],
    readonly dimensions: number,
    readonly values: Float32Array,
  ) {
    for (let row = words.length - 1; row >= 0; row--) this.rows.set(words[row], row);
  }

  /** The vector of the word, or else of its lower-case form. */
  vector(word: string): Float32Array | undefined {
    const row = this.rows.get(word) ?? this.rows.get(word.toLowerCase());
    if (row === undefined) return undefined;
    return this.values.subarray(row * this.dimensions, (row + 1) * this.dimensions);
  }

  /** Stored at eight bits a value. */
  toTensors(): Tensors {
    return {
      words: stringsTensor(this.words),
      ...quantisedTensors('values', this.values, this.dimensions),
    };
  }

  static fromTensors(tensors: Tensors): WordVectors {
    const dimensions = requireTensor(tensors, 'values').shape[1];
    return new WordVectors(
      readStrings(tensors, 'words'),
      dimensions,
      readMatrix(tensors, 'values'),
    );
  }
}

/** Brown clusters: each word's path in the cluster tree, as a string of bits. */
export type WordClusters = ReadonlyMap<string, string>;
