import { ClusterTable, requireTensor, type Tensors, type WordClusters } from '@semrole/core';

/** The clusters of the wanted words, less those that a lower-case form already gives. */
export function selectClusters(
  clusters: WordClusters,
  isWanted: (word: string) => boolean,
): ClusterTable {
  const kept = [...clusters].filter(([word, path]) => {
    const lowerCase = word.toLowerCase();
    const isImplied = word !== lowerCase && clusters.get(lowerCase) === path;
    return !isImplied && isWanted(word);
  });
  return ClusterTable.fromClusters(new Map(kept));
}

/** A name that was typed in lower case takes the cluster of its capitalised form. */
export function clusterPath(table: ClusterTable, word: string): string {
  return table.path(word) || table.path(word.charAt(0).toUpperCase() + word.toLowerCase().slice(1));
}

/** The table under the names that it has in a parser file. */
export function clusterTensors(table: ClusterTable): Tensors {
  const { words, pathOfWord, paths } = table.toTensors();
  return { keys: words, clusters: pathOfWord, paths };
}

export function readClusters(tensors: Tensors): ClusterTable {
  const [words, pathOfWord, paths] = ['keys', 'clusters', 'paths'].map((name) =>
    requireTensor(tensors, name),
  );
  return ClusterTable.fromTensors({ words, pathOfWord, paths });
}
