import { SemroleError, WordVectors } from '@semrole/core';
import { isBlank, lineBatches, spacedCells, type Chunks } from '../lines.js';
import { plural, quote } from '../wording.js';

export interface VectorOptions {
  /** Keep only the first so many words; files list the commonest first. */
  limit?: number;
  file?: string;
}

const REMEDY = 'write a word and then its numbers on each line, as GloVe text files do';

function isNumber(cell: string): boolean {
  return Number.isFinite(Number(cell));
}

/** Reads GloVe's text format, and that of word2vec and fastText, which adds a line of counts. */
export async function parseVectors(
  chunks: Chunks,
  { limit = Infinity, file }: VectorOptions = {},
): Promise<WordVectors> {
  const words: string[] = [];
  let values = new Float32Array(2 ** 16);
  let dimensions = 0;

  function addRow(cells: readonly string[], line: number): void {
    dimensions ||= cells.length - 1;
    // A few words of the larger GloVe files hold spaces, so the numbers are counted from the right.
    const first = cells.length - dimensions;
    if (dimensions === 0 || first < 1 || (first > 1 && isNumber(cells[first - 1]))) {
      const problem = `the line has ${plural(cells.length - 1, 'number')} instead of ${dimensions || 'some'}`;
      throw new SemroleError('BAD_VECTORS', problem, REMEDY, { file, line });
    }
    const offset = words.length * dimensions;
    if (offset + dimensions > values.length) {
      const larger = new Float32Array(2 * (offset + dimensions));
      larger.set(values);
      values = larger;
    }
    for (let index = 0; index < dimensions; index++) {
      values[offset + index] = Number(cells[first + index]);
      if (Number.isFinite(values[offset + index])) continue;
      const problem = `${quote(cells[first + index])} is not a number`;
      throw new SemroleError('BAD_VECTORS', problem, REMEDY, { file, line });
    }
    words.push(cells.slice(0, first).join(' '));
  }

  for await (const lines of lineBatches(chunks, file)) {
    for (const line of lines) {
      if (words.length >= limit) break;
      if (line.fault) throw line.fault;
      const isHeader = words.length === 0 && /^\s*\d+\s+\d+\s*$/.test(line.text);
      if (!isBlank(line) && !isHeader) addRow(spacedCells(line.text), line.number);
    }
    if (words.length >= limit) break;
  }
  if (words.length === 0) {
    throw new SemroleError('BAD_VECTORS', 'the file holds no vectors', REMEDY, { file });
  }
  return new WordVectors(words, dimensions, values.slice(0, words.length * dimensions));
}
