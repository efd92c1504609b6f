import type { Sentence, SentenceRecord } from '@semrole/core';
import type { PropositionComparison } from './comparison.js';
import { addCounts, measure, noSentenceCounts, percent, type SentenceCounts } from './measure.js';
import type { Metric } from './metrics.js';
import { RoleTable, type Confusion, type RoleRow } from './role-table.js';

/** What every metric reports. Rates are in percent. */
export interface Score {
  metric: Metric;
  precision: number;
  recall: number;
  f1: number;
  /** The share of gold propositions that are wholly right. */
  complete: number;
  sentences: number;
  counts: SentenceCounts;
  roles: RoleRow[];
  confusion: Confusion[];
}

/** Scores a corpus sentence by sentence, in memory that does not grow with it. */
export interface Scorer<Result extends Score = Score> {
  /** Throws `MISALIGNED` if the two are not the same sentence. */
  add(gold: Sentence, system: SentenceRecord): SentenceCounts;
  result(): Result;
  /** The result as text, in the official scorer's layout where there is one. */
  report(): string;
}

/** The running totals that all scorers keep. */
export class Totals {
  private readonly counts = noSentenceCounts();
  private readonly roles = new RoleTable();
  private sentences = 0;

  /** Adds one sentence, whose propositions are each worth what `count` says. */
  add(
    comparisons: readonly PropositionComparison[],
    count: (comparison: PropositionComparison) => SentenceCounts,
  ): SentenceCounts {
    const counts = noSentenceCounts();
    for (const comparison of comparisons) {
      addCounts(counts, count(comparison));
      this.roles.add(comparison);
    }
    addCounts(this.counts, counts);
    this.sentences++;
    return counts;
  }

  score(metric: Metric): Score {
    const { counts, sentences } = this;
    const { precision, recall, f1 } = measure(counts);
    return {
      metric,
      precision,
      recall,
      f1,
      complete: percent(counts.completeStructures, counts.structures),
      sentences,
      counts: { ...counts },
      roles: this.roles.rows(),
      confusion: this.roles.confusion(),
    };
  }
}
