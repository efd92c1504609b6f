import { spanText, type Proposition, type Sentence, type Span } from '@semrole/core';

export interface CoverageScore {
  /** The share of gold arguments among the candidates of the predicates that were found, in percent. */
  recall: number;
  perPredicate: number;
}

/** Measures the candidates that a labeller really considered, even over tokens of its own. */
export class CandidateCoverage {
  private readonly offered = new WeakMap<Proposition, readonly Span[]>();
  private readonly counts = { predicates: 0, candidates: 0, arguments: 0, found: 0 };

  readonly record = (proposition: Proposition, spans: readonly Span[]): void => {
    this.offered.set(proposition, spans);
  };

  /** Tells whether a span of gold's tokens was a candidate of the system's proposition. */
  tester(gold: Sentence, system: Sentence, proposition?: Proposition): (span: Span) => boolean {
    const candidates = (proposition && this.offered.get(proposition)) ?? [];
    const ranges = candidates.map((span) => spanText(system, span));
    return (span) => {
      const { start, end } = spanText(gold, span);
      return ranges.some((range) => range.start === start && range.end === end);
    };
  }

  add(gold: Proposition, system: Proposition, isCandidate: (span: Span) => boolean): void {
    const { counts } = this;
    const spans = (gold.arguments ?? []).map(({ span }) => span);
    counts.predicates++;
    counts.candidates += this.offered.get(system)?.length ?? 0;
    counts.arguments += spans.length;
    counts.found += spans.filter(isCandidate).length;
  }

  result(): CoverageScore {
    const { predicates, candidates, arguments: total, found } = this.counts;
    return {
      recall: total === 0 ? 100 : (100 * found) / total,
      perPredicate: candidates / Math.max(predicates, 1),
    };
  }
}
