import type { Potential } from '@semrole/core';
import { ProductOfExperts } from '@semrole/poe';
import type { Decoding } from './settings.js';

export interface WeightedPotential<Problem> {
  potential: Potential<Problem>;
  /** 1 by default, which is what each of the paper's experts weighs. */
  weight?: number;
}

/** The potentials that a task may have. */
export interface Scorers<Problem> {
  /** The product of the paper's experts. */
  experts?: Potential<Problem>;
  tagger?: Potential<Problem>;
  network?: Potential<Problem>;
}

export function weigh<Problem>(
  { experts, tagger, network }: Scorers<Problem>,
  { taggerWeight, networkWeight }: Decoding,
): WeightedPotential<Problem>[] {
  return [
    ...(experts ? [{ potential: experts }] : []),
    ...(tagger ? [{ potential: tagger, weight: taggerWeight }] : []),
    ...(network ? [{ potential: network, weight: networkWeight }] : []),
  ];
}

/** The product is made at its first use, since labelling no predicate takes no expert. */
export function productOf<Problem>(
  members: readonly WeightedPotential<Problem>[],
): (problem: Problem) => Float64Array {
  let product: ProductOfExperts<Problem> | undefined;
  return (problem) => {
    product ??= new ProductOfExperts(
      members.map(({ potential }) => potential),
      members.map(({ weight = 1 }) => weight),
    );
    return product.scorePrecisely(problem);
  };
}
