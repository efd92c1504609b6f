import { hashText } from './hashing.js';
import { KeyTable } from './key-table.js';
import {
  readStrings,
  requireTensor,
  stringsTensor,
  vectorTensor,
  type TensorData,
  type Tensors,
} from './tensors.js';
import type { WordClusters } from './words.js';

/** Brown clusters without their words' spellings, so that they are small and load at once. */
export class ClusterTable {
  private constructor(
    private readonly words: KeyTable,
    private readonly pathOfWord: TensorData,
    private readonly paths: readonly string[],
  ) {}

  static fromClusters(clusters: WordClusters): ClusterTable {
    const paths = [...new Set(clusters.values())];
    const pathIndex = new Map(paths.map((path, index) => [path, index]));
    const byKey = new Map<number, number>();
    for (const [word, path] of clusters) byKey.set(hashText(word), pathIndex.get(path) ?? 0);
    const words = new KeyTable(Int32Array.from(byKey.keys()));
    const Indices = paths.length > 2 ** 16 ? Int32Array : Uint16Array;
    return new ClusterTable(words, new Indices([...byKey.values()]), paths);
  }

  static fromTensors(tensors: Tensors): ClusterTable {
    return new ClusterTable(
      new KeyTable(requireTensor(tensors, 'words').data as Int32Array),
      requireTensor(tensors, 'pathOfWord').data,
      readStrings(tensors, 'paths'),
    );
  }

  toTensors(): Tensors {
    return {
      words: vectorTensor(this.words.keys),
      pathOfWord: vectorTensor(this.pathOfWord),
      paths: stringsTensor(this.paths),
    };
  }

  /** The bits of the word's cluster, or else of its lower-case form's; empty when it has none. */
  path(word: string): string {
    let position = this.words.find(hashText(word));
    if (position < 0) position = this.words.find(hashText(word.toLowerCase()));
    return position < 0 ? '' : this.paths[this.pathOfWord[position]];
  }
}
