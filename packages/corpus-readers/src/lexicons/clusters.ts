import { SemroleError, type WordClusters } from '@semrole/core';
import { isBlank, lineBatches, tabbedCells, type Chunks } from '../lines.js';
import { quote } from '../wording.js';

const REMEDY = 'write a path of 0s and 1s, a word and perhaps a count on each line';

/** Reads Brown clusters: `bits word`, and in Turian's and Liang's files a count as well. */
export async function parseClusters(
  chunks: Chunks,
  { file }: { file?: string } = {},
): Promise<WordClusters> {
  const clusters = new Map<string, string>();
  for await (const lines of lineBatches(chunks, file)) {
    for (const line of lines) {
      if (line.fault) throw line.fault;
      if (isBlank(line)) continue;
      const [bits, word, ...rest] = tabbedCells(line.text, 2);
      if (!/^[01]+$/.test(bits) || !word || !/^\d*$/.test(rest.join(' '))) {
        const problem = `${quote(line.text)} is not a cluster and a word`;
        throw new SemroleError('BAD_VECTORS', problem, REMEDY, { file, line: line.number });
      }
      if (!clusters.has(word)) clusters.set(word, bits);
    }
  }
  if (clusters.size === 0) {
    throw new SemroleError('BAD_VECTORS', 'the file holds no clusters', REMEDY, { file });
  }
  return clusters;
}
