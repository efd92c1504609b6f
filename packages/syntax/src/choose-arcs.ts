import type { SoftArcs } from '@semrole/core';
import { softmax, type Matrix } from '@semrole/kernels';
import { bestTree } from './spanning-tree.js';

const ALTERNATIVE_THRESHOLD = 0.02;
const SOFT_THRESHOLD = 1e-4;
const MOST_ALTERNATIVES = 24;

/** A root is its own head. */
export interface Arc {
  token: number;
  head: number;
  probability: number;
}

export interface ChosenArcs {
  /** The best tree's arcs, token by token, and then the likely others. */
  listed: Arc[];
  soft: SoftArcs;
}

/** Overwrites the scores. */
export function chooseArcs(scores: Matrix): ChosenArcs {
  const { data, rows: length } = scores;
  const heads = bestTree(data, length);
  softmax(scores, scores);
  const chosen: Arc[] = [];
  const others: Arc[] = [];
  const soft: SoftArcs = { offsets: [0], heads: [], probabilities: [] };
  for (let token = 0; token < length; token++) {
    for (let head = 0; head < length; head++) {
      const probability = data[token * length + head];
      if (head === heads[token]) chosen.push({ token, head, probability });
      else if (probability > ALTERNATIVE_THRESHOLD) others.push({ token, head, probability });
      if (probability <= SOFT_THRESHOLD || head === token) continue;
      soft.heads.push(head);
      soft.probabilities.push(probability);
    }
    soft.offsets.push(soft.heads.length);
  }
  others.sort((one, other) => other.probability - one.probability);
  return { listed: chosen.concat(others.slice(0, MOST_ALTERNATIVES)), soft };
}
