import type { Sentence, SentenceRecord } from '@semrole/core';
import { align } from './alignment.js';
import { inOrder } from './arguments.js';
import { compareSentence, countArguments } from './comparison.js';
import { measure, noCounts, type SentenceCounts } from './measure.js';
import { rulesOf } from './metrics.js';
import { formatSpanReport } from './reports/span-report.js';
import { Totals, type Scorer } from './scorer.js';
import type { SpanScore } from './scores.js';

/**
 * Scores PropBank spans as `srl-eval.pl` does. `end-to-end` differs in three ways: lemmas are not
 * compared, a spurious predicate's arguments are excess, and the system may have its own tokens.
 */
export class SpanScorer implements Scorer<SpanScore> {
  private readonly totals = new Totals();
  private readonly predicates = noCounts();

  constructor(private readonly metric: 'conll2005' | 'end-to-end' = 'conll2005') {}

  add(gold: Sentence, system: SentenceRecord): SentenceCounts {
    const comparisons = compareSentence(gold, system, this.metric);
    const alignment = align(gold, system, rulesOf(this.metric).mayRetokenise);
    for (const comparison of comparisons) {
      const [expected, found] = (['gold', 'system'] as const).map((side) => {
        const proposition = comparison[side];
        return proposition && alignment(inOrder(proposition.predicate.spans), side);
      });
      if (expected === found) {
        this.predicates.correct++;
      } else {
        if (expected) this.predicates.missed++;
        if (found) this.predicates.excess++;
      }
    }
    return this.totals.add(comparisons, countArguments);
  }

  result(): SpanScore {
    return { ...this.totals.score(this.metric), predicates: measure(this.predicates) };
  }

  report(): string {
    return formatSpanReport(this.result());
  }
}
