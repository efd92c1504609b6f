import type { Scheme, Sentence, SentenceRecord } from '@semrole/core';
import { addCounts, measure, noCounts, percent, type Measure } from '../measure.js';
import { rulesOfScheme } from '../metrics.js';
import { pairPropositions } from '../pairing.js';

/** The measure is that of detection: by main word in PropBank, by whole target in FrameNet. */
export interface PredicateScore extends Measure {
  /** The share of detected predicates with gold's whole frame name; absent if gold names none. */
  frameAccuracy?: number;
}

/** Scores the detection of a scheme's predicates, and the choice of their frames. */
export class PredicateScorer {
  private readonly detection = noCounts();
  private frames = 0;
  private rightFrames = 0;

  constructor(private readonly scheme: Scheme = 'propbank') {}

  add(gold: Sentence, system: SentenceRecord): void {
    const { pairs, excess, missed } = pairPropositions(gold, system, rulesOfScheme(this.scheme));
    addCounts(this.detection, {
      correct: pairs.length,
      excess: excess.length,
      missed: missed.length,
    });
    for (const [{ frame }, found] of pairs) {
      if (frame === undefined) continue;
      this.frames++;
      if (frame === found.frame) this.rightFrames++;
    }
  }

  result(): PredicateScore {
    return {
      ...measure(this.detection),
      ...(this.frames > 0 && { frameAccuracy: percent(this.rightFrames, this.frames) }),
    };
  }
}
