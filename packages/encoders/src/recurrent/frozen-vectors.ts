import {
  hashText,
  KeyTable,
  quantisedTensors,
  readRow,
  requireTensor,
  vectorTensor,
  type Tensors,
  type WordVectors,
} from '@semrole/core';
import { QuantisedTable, type Workspace } from '@semrole/kernels';

/** Pretrained vectors at eight bits a value, found by the hash of the word. */
export class FrozenVectors {
  readonly dimensions: number;
  /** The root mean square of the values, by which the network divides them. */
  readonly deviation: number;
  private readonly rows: KeyTable;

  constructor(readonly tensors: Tensors) {
    this.rows = new KeyTable(requireTensor(tensors, 'keys').data as Int32Array);
    this.dimensions = requireTensor(tensors, 'values').shape[1];
    this.deviation = requireTensor(tensors, 'deviation').data[0];
  }

  /** Keeps the vectors of `words`. Of two words with one hash, the first stays. */
  static select(vectors: WordVectors | undefined, words: readonly string[]): FrozenVectors {
    const dimensions = vectors?.dimensions ?? 0;
    const kept = new Map<number, Float32Array>();
    for (const word of words) {
      const vector = vectors?.vector(word);
      if (vector && !kept.has(hashText(word))) kept.set(hashText(word), vector);
    }
    const values = new Float32Array(kept.size * dimensions);
    [...kept.values()].forEach((vector, row) => values.set(vector, row * dimensions));
    const squares = values.reduce((sum, value) => sum + value * value, 0);
    return new FrozenVectors({
      keys: vectorTensor(Int32Array.from(kept.keys())),
      deviation: vectorTensor(Float32Array.of(squares ? Math.sqrt(squares / values.length) : 1)),
      ...quantisedTensors('values', values, dimensions),
    });
  }

  /** The row of the word, or else of its lower-case form, or else -1. */
  rowOf(word: string): number {
    const row = this.rows.find(hashText(word));
    return row >= 0 ? row : this.rows.find(hashText(word.toLowerCase()));
  }

  vector(word: string): Float32Array | undefined {
    const row = this.rowOf(word);
    return row < 0 ? undefined : readRow(this.tensors, 'values', row);
  }

  tableIn(workspace: Workspace): QuantisedTable {
    return new QuantisedTable(workspace, this.tensors, 'values');
  }
}
