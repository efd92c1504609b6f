import { latticeOf, type Choice, type Problem } from '@semrole/pipeline/internal';
import type { ExpertOptions } from './options.js';

/**
 * Each objective is a negative log-likelihood, log Z - Σ target · g, whose gradient is the model's
 * probabilities less the targets. They differ only in what Z sums over.
 */
export type Normaliser = (
  problem: Choice,
  scores: Float32Array,
) => { logPartition: number; probabilities: ArrayLike<number> };

/** Equations 2 and 4: every assignment that obeys the constraints. */
const structured: Normaliser = (problem, scores) => {
  const lattice = latticeOf(problem, scores);
  return { probabilities: lattice.marginals(), logPartition: lattice.logPartition() };
};

/** Section 3.3: each span-role pair is a yes or no of its own. */
const logistic: Normaliser = (_, scores) => {
  const probabilities = new Float32Array(scores.length);
  let logPartition = 0;
  for (let pair = 0; pair < scores.length; pair++) {
    const score = scores[pair];
    const small = Math.exp(-Math.abs(score));
    probabilities[pair] = (score > 0 ? 1 : small) / (1 + small);
    logPartition += Math.max(score, 0) + Math.log1p(small);
  }
  return { probabilities, logPartition };
};

/** The local model of Täckström et al.: each span chooses among the roles. */
const softmax: Normaliser = ({ frame }, scores) => {
  const probabilities = new Float32Array(scores.length);
  let logPartition = 0;
  for (let start = 0; start < scores.length; start += frame.roles.length) {
    const row = scores.subarray(start, start + frame.roles.length);
    const best = Math.max(...row);
    const odds = row.map((score) => Math.exp(score - best));
    const total = odds.reduce((sum, value) => sum + value);
    for (let role = 0; role < odds.length; role++) probabilities[start + role] = odds[role] / total;
    logPartition += best + Math.log(total);
  }
  return { probabilities, logPartition };
};

export function normaliserFor({
  objective,
  potential,
}: Pick<ExpertOptions, 'objective' | 'potential'>): Normaliser {
  if (objective === 'structured') return structured;
  return potential === 'neural' ? logistic : softmax;
}

/** A training predicate. */
export interface Example extends Problem {
  /** Each span's gold column. */
  gold: Uint16Array;
}

export function lossAndGradient(
  normalise: Normaliser,
  example: Choice & Pick<Example, 'gold'>,
  scores: Float32Array,
): { loss: number; dScores: Float32Array } {
  const { logPartition, probabilities } = normalise(example, scores);
  const dScores = new Float32Array(probabilities);
  let loss = logPartition;
  example.gold.forEach((role, span) => {
    const pair = span * example.frame.roles.length + role;
    loss -= scores[pair];
    dScores[pair] -= 1;
  });
  return { loss, dScores };
}
