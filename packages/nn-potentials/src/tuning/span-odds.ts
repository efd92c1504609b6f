import type { PredicateSite, Span } from '@semrole/core';
import type { Variable } from '@semrole/kernels/layers';
import { lastSpanEnd } from '../encoded/span-network.js';

/** The weight of finding spans beside naming them, as the network was first trained. */
const FINDING_WEIGHT = 0.5;

/** One predicate's log-odds that each span is an argument, and their way back. */
export class SpanOdds {
  private readonly length: number;

  constructor(
    private readonly edges: Variable,
    private readonly shared: Variable,
  ) {
    this.length = shared.value.rows;
  }

  of(start: number, end: number): number {
    const { data } = this.edges.value;
    return (
      data[2 * start] + data[2 * end - 1] + this.shared.value.data[start * this.length + end - 1]
    );
  }

  addGradient(start: number, end: number, gradient: number): void {
    const { data } = this.edges.gradient;
    data[2 * start] += gradient;
    data[2 * end - 1] += gradient;
    this.shared.gradient.data[start * this.length + end - 1] += gradient;
  }

  /** Adds the gradient of a logistic loss on every span that could be proposed. */
  learnToFind(site: PredicateSite, gold: readonly Span[]): void {
    for (let start = 0; start < this.length; start++) {
      const ends = gold.flatMap((span) => (span[0] === start ? [span[1]] : []));
      for (let end = start + 1; end <= lastSpanEnd(site, start); end++) {
        const error = 1 / (1 + Math.exp(-this.of(start, end))) - Number(ends.includes(end));
        this.addGradient(start, end, FINDING_WEIGHT * error);
      }
    }
  }
}
