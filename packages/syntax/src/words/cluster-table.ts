import {
  hashText,
  KeyTable,
  readStrings,
  requireTensor,
  stringsTensor,
  vectorTensor,
  type TensorData,
  type Tensors,
  type WordClusters,
} from '@semrole/core';

/** The spellings under which a word's cluster is sought, in order. */
function spellingsOf(word: string): string[] {
  const lowerCase = word.toLowerCase();
  return [word, lowerCase, word.charAt(0).toUpperCase() + lowerCase.slice(1)];
}

/** Brown clusters, found by the hash of the word. */
export class ClusterTable {
  private readonly entries: KeyTable;
  private readonly clusters: TensorData;
  private readonly paths: string[];

  constructor(readonly tensors: Tensors) {
    this.entries = new KeyTable(requireTensor(tensors, 'keys').data as Int32Array);
    this.clusters = requireTensor(tensors, 'clusters').data;
    this.paths = readStrings(tensors, 'paths');
  }

  static select(clusters: WordClusters, isWanted: (word: string) => boolean): ClusterTable {
    const paths = new Map<string, number>();
    const kept = new Map<number, number>();
    for (const [word, path] of clusters) {
      const lowerCase = word.toLowerCase();
      const isImplied = word !== lowerCase && clusters.get(lowerCase) === path;
      if (isImplied || !isWanted(word)) continue;
      const cluster = paths.get(path) ?? paths.size;
      paths.set(path, cluster);
      kept.set(hashText(word), cluster);
    }
    const Indices = paths.size > 2 ** 16 ? Int32Array : Uint16Array;
    return new ClusterTable({
      keys: vectorTensor(Int32Array.from(kept.keys())),
      clusters: vectorTensor(new Indices([...kept.values()])),
      paths: stringsTensor([...paths.keys()]),
    });
  }

  /** The word's path of bits, which is empty for an unknown word. */
  pathOf(word: string): string {
    for (const spelling of spellingsOf(word)) {
      const entry = this.entries.find(hashText(spelling));
      if (entry >= 0) return this.paths[this.clusters[entry]];
    }
    return '';
  }
}
