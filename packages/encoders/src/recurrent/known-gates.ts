import { gatherRows, scatterRows, type Matrix, type Workspace } from '@semrole/kernels';
import { LONGEST_CACHED_WORD } from './word-rows.js';

/** With these, about four tokens in five of a long text are known. */
const WORDS = 4096;

/** The first layer's gates depend on a word alone, so those of recent words are kept. */
export class KnownGates {
  private readonly table: Matrix;
  private readonly rowOf = new Map<string, number>();

  constructor(workspace: Workspace, columns: number) {
    this.table = workspace.reserved(WORDS, columns);
  }

  /** Adds the gates of the words that are known, and returns the places of the others. */
  addTo(gates: Matrix, words: readonly string[]): number[] {
    const rows = new Int32Array(words.length);
    const unknown: number[] = [];
    words.forEach((word, at) => {
      rows[at] = this.rowOf.get(word) ?? -1;
      if (rows[at] < 0) unknown.push(at);
    });
    gatherRows(gates, this.table, rows);
    return unknown;
  }

  /** `gates` has a row for each word, and no word is known yet. A full table starts afresh. */
  keep(words: readonly string[], gates: Matrix): void {
    const { rowOf, table } = this;
    if (rowOf.size + words.length > WORDS) rowOf.clear();
    const first = rowOf.size;
    const rows = Int32Array.from(words, (word) => {
      if (word.length > LONGEST_CACHED_WORD || rowOf.size === WORDS) return -1;
      return rowOf.set(word, rowOf.size).size - 1;
    });
    table.rowRange(first, rowOf.size).clear();
    scatterRows(table, gates, rows);
  }
}
