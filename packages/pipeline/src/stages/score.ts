import { extended, type SpanProblem } from '@semrole/core';
import { productOf, type WeightedPotential } from '../task/scorers.js';
import type { ProposedSentence } from './propose.js';

export interface ScoredSentence extends ProposedSentence {
  /** For each problem, spans × roles. */
  scores: Float64Array[];
}

/** Scores each predicate's candidates by the weighted product of the potentials. */
export function score(
  sentences: readonly ProposedSentence[],
  potentials: readonly WeightedPotential<SpanProblem>[],
): ScoredSentence[] {
  const product = productOf(potentials);
  return sentences.map((proposed) =>
    extended(proposed, { scores: proposed.problems.map(product) }),
  );
}
