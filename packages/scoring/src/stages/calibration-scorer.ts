import type { Scheme, Sentence, SentenceRecord } from '@semrole/core';
import { matchByKey } from '../matching.js';
import { percent } from '../measure.js';
import { rulesOfScheme } from '../metrics.js';
import { pairPropositions } from '../pairing.js';

const BIN_COUNT = 10;

/** The arguments whose confidence lies in one tenth of the range. Rates are in percent. */
export interface CalibrationBin {
  count: number;
  confidence: number;
  accuracy: number;
}

export interface CalibrationScore {
  /** The expected calibration error: the mean gap of confidence to accuracy, in percent. */
  error: number;
  /** The number of arguments that had a confidence. */
  count: number;
  bins: CalibrationBin[];
}

/**
 * Measures how well `confidence` tells the chance that an argument's span and role are right.
 * A confidence takes its predicate as given, and in FrameNet its frame too, so arguments count
 * only where those are right. Each piece of a broken argument counts alone.
 */
export class CalibrationScorer {
  private readonly bins = Array.from({ length: BIN_COUNT }, () => ({
    count: 0,
    confidence: 0,
    right: 0,
  }));

  constructor(private readonly scheme: Scheme = 'propbank') {}

  add(gold: Sentence, system: SentenceRecord): void {
    const { alignment, pairs } = pairPropositions(gold, system, rulesOfScheme(this.scheme));
    for (const [expected, found] of pairs) {
      if (!expected.arguments) continue;
      if (this.scheme === 'framenet' && expected.frame !== found.frame) continue;
      const pieces = matchByKey(
        expected.arguments,
        found.arguments ?? [],
        ({ role, span }, side) => `${alignment([span], side)} ${role}`,
      );
      for (const [, { confidence }] of pieces.pairs) this.addOutcome(confidence, true);
      for (const { confidence } of pieces.excess) this.addOutcome(confidence, false);
    }
  }

  result(): CalibrationScore {
    const count = this.bins.reduce((total, bin) => total + bin.count, 0);
    const gap = this.bins.reduce((total, bin) => total + Math.abs(bin.confidence - bin.right), 0);
    const bins = this.bins.map((bin) => ({
      count: bin.count,
      confidence: percent(bin.confidence, bin.count),
      accuracy: percent(bin.right, bin.count),
    }));
    return { error: percent(gap, count), count, bins };
  }

  private addOutcome(confidence: number | undefined, isRight: boolean): void {
    if (confidence === undefined) return;
    const bin = this.bins[Math.min(BIN_COUNT - 1, Math.floor(confidence * BIN_COUNT))];
    bin.count++;
    bin.confidence += confidence;
    bin.right += Number(isRight);
  }
}
