import { Lattice, type Assignment } from '@semrole/constraint-dp';
import type { Alternative, Argument } from '@semrole/core';
import type { Choice } from './problem.js';
import type { Decoding } from './settings.js';

function toFourPlaces(probability: number): number {
  return Math.round(probability * 1e4) / 1e4;
}

export function latticeOf({ spans, frame }: Choice, scores: ArrayLike<number>): Lattice {
  const { roles, constraints } = frame;
  return new Lattice({ spans, roleCount: roles.length, scores, constraints });
}

/** The product's scores with the null bias, at the temperature. */
export function decodingScores(
  { frame }: Choice,
  productScores: ArrayLike<number>,
  { nullBias, temperature }: Decoding,
): Float64Array {
  const scores = new Float64Array(productScores);
  for (let pair = 0; pair < scores.length; pair += frame.roles.length) scores[pair] += nullBias;
  for (let pair = 0; pair < scores.length; pair++) scores[pair] /= temperature;
  return scores;
}

/** Turns the product's scores for one problem into arguments. */
export class Decoder {
  private readonly lattice: Lattice;
  private marginals?: Float64Array;

  constructor(
    private readonly problem: Choice,
    productScores: ArrayLike<number>,
    decoding: Decoding,
  ) {
    this.lattice = latticeOf(problem, decodingScores(problem, productScores, decoding));
  }

  /** The best arguments without their confidence, which costs a second pass. */
  bareBest(): Argument[] {
    return this.argumentsOf(this.lattice.best(), false);
  }

  best(): Argument[] {
    return this.argumentsOf(this.lattice.best(), true);
  }

  /** The `count` likeliest readings, the best first. */
  alternatives(count: number): Alternative[] {
    const logPartition = this.lattice.logPartition();
    return this.lattice.kBest(count).map((assignment) => ({
      arguments: this.argumentsOf(assignment, true),
      probability: toFourPlaces(Math.exp(assignment.score - logPartition)),
    }));
  }

  private argumentsOf(assignment: Assignment, withConfidence: boolean): Argument[] {
    const { spans, heads, frame } = this.problem;
    const found: Argument[] = [];
    assignment.roles.forEach((role, index) => {
      if (role === 0) return;
      const argument: Argument = {
        role: frame.roles[role],
        span: spans[index],
        head: heads[index],
      };
      if (withConfidence) {
        this.marginals ??= this.lattice.marginals();
        argument.confidence = toFourPlaces(this.marginals[index * frame.roles.length + role]);
      }
      found.push(argument);
    });
    return found.sort((first, second) => first.span[0] - second.span[0]);
  }
}
