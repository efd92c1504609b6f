import { SemroleError, type Potential } from '@semrole/core';

function checkWeights(weights: readonly number[], expertCount: number): void {
  if (weights.length !== expertCount) {
    throw new SemroleError(
      'BAD_OPTION',
      `there are ${weights.length} weights for ${expertCount} experts`,
      'give one weight for each expert',
    );
  }
  const bad = weights.findIndex((weight) => !Number.isFinite(weight) || weight < 0);
  if (bad >= 0) {
    throw new SemroleError(
      'BAD_OPTION',
      `the weight of expert ${bad} is ${weights[bad]}`,
      'use a finite number that is not negative',
    );
  }
}

/**
 * The product of the experts' distributions, which is the sum of their potentials:
 * g(s, r) = Σ w_j g_j(s, r). With the default weights of 1 this is equation 6 of FitzGerald et al.
 * (2015). A pair that any expert forbids with `-Infinity` stays forbidden.
 */
export class ProductOfExperts<Problem> implements Potential<Problem> {
  private readonly members: { expert: Potential<Problem>; weight: number; index: number }[];

  /** The experts must agree on what each score's place means. One of weight 0 is never asked. */
  constructor(
    experts: readonly Potential<Problem>[],
    weights: readonly number[] = experts.map(() => 1),
  ) {
    checkWeights(weights, experts.length);
    this.members = experts
      .map((expert, index) => ({ expert, weight: weights[index], index }))
      .filter(({ weight }) => weight > 0);
    if (this.members.length === 0) {
      throw new SemroleError(
        'BAD_OPTION',
        'the product has no expert',
        'give at least one, with a weight above 0',
      );
    }
  }

  score(problem: Problem): Float32Array {
    return this.sum(problem, (length) => new Float32Array(length));
  }

  /** The same sum in double precision. */
  scorePrecisely(problem: Problem): Float64Array {
    return this.sum(problem, (length) => new Float64Array(length));
  }

  private sum<Total extends Float32Array | Float64Array>(
    problem: Problem,
    zeros: (length: number) => Total,
  ): Total {
    let total: Total | undefined;
    for (const { expert, weight, index } of this.members) {
      const scores = expert.score(problem);
      total ??= zeros(scores.length);
      if (scores.length !== total.length) {
        throw new SemroleError(
          'MODEL_MISMATCH',
          `expert ${index} gave ${scores.length} scores, and those before it ${total.length}`,
          'combine experts that share their spans and roles',
        );
      }
      for (let cell = 0; cell < scores.length; cell++) total[cell] += weight * scores[cell];
    }
    return total as Total;
  }
}
