import { softmax, type Matrix } from '@semrole/kernels';
import { bestTree } from './spanning-tree.js';

const ALTERNATIVE_THRESHOLD = 0.02;
const MOST_ALTERNATIVES = 24;

/** A root is its own head. */
export interface Arc {
  token: number;
  head: number;
  probability: number;
}

/** The best tree's arcs, token by token, and then the likely others. Overwrites the scores. */
export function chooseArcs(scores: Matrix): Arc[] {
  const { data, rows: length } = scores;
  const heads = bestTree(data, length);
  softmax(scores, scores);
  const chosen: Arc[] = [];
  const others: Arc[] = [];
  for (let token = 0; token < length; token++) {
    for (let head = 0; head < length; head++) {
      const probability = data[token * length + head];
      if (head === heads[token]) chosen.push({ token, head, probability });
      else if (probability > ALTERNATIVE_THRESHOLD) others.push({ token, head, probability });
    }
  }
  others.sort((one, other) => other.probability - one.probability);
  return chosen.concat(others.slice(0, MOST_ALTERNATIVES));
}
