import type { FrameLexicon, Proposition, Sentence, SentenceRecord } from '@semrole/core';
import type { ScoredArgument } from './arguments.js';
import {
  compareSentence,
  countArguments,
  withFrame,
  type PropositionComparison,
} from './comparison.js';
import { noSentenceCounts, percent, type SentenceCounts } from './measure.js';
import { formatFrameNetReport } from './reports/framenet-report.js';
import { Totals, type Scorer } from './scorer.js';
import type { FrameNetScore } from './scores.js';

/**
 * Scores frames and their roles together, as the SemEval-2007 scorer does with exact matching. A
 * frame is worth 1 point, a core role 1 and any other role 0.5; a wrong frame loses all its roles.
 * Sentences without a gold frame are ignored.
 */
export class FrameNetScorer implements Scorer<FrameNetScore> {
  private readonly totals = new Totals();
  private rightFrames = 0;

  constructor(private readonly lexicon: FrameLexicon) {}

  add(gold: Sentence, system: SentenceRecord): SentenceCounts {
    const comparisons = compareSentence(gold, system, 'framenet');
    if (!comparisons.some((comparison) => comparison.gold)) return noSentenceCounts();
    return this.totals.add(comparisons, (comparison) => this.addProposition(comparison));
  }

  result(): FrameNetScore {
    const score = this.totals.score('framenet');
    const { correct, missed, structures } = score.counts;
    const frameAccuracy = percent(this.rightFrames, structures);
    return { ...score, frameAccuracy, frames: structures, points: correct + missed };
  }

  report(): string {
    return formatFrameNetReport(this.result());
  }

  private addProposition(comparison: PropositionComparison): SentenceCounts {
    const { gold, system, correct, excess, missed } = comparison;
    const isFrameRight = gold !== undefined && gold.frame === system?.frame;
    if (isFrameRight) this.rightFrames++;
    const points = {
      ...countArguments(comparison),
      correct: this.worth(correct, system),
      excess: this.worth(excess, system),
      missed: this.worth(missed, gold),
    };
    return withFrame(points, comparison, isFrameRight);
  }

  private worth(elements: readonly ScoredArgument[], proposition?: Proposition): number {
    const roles = this.lexicon.frame(proposition?.frame ?? '')?.roles ?? [];
    const isCore = (role: string): boolean => roles.some(({ name, core }) => core && name === role);
    return elements.reduce((points, { role }) => points + (isCore(role) ? 1 : 0.5), 0);
  }
}
