export interface Counts {
  correct: number;
  /** The system's items that gold lacks. */
  excess: number;
  /** Gold's items that the system lacks. */
  missed: number;
}

/** Counts, and their precision, recall and F1 in percent. */
export interface Measure extends Counts {
  precision: number;
  recall: number;
  f1: number;
}

/** What a sentence adds to a score: all that the bootstrap needs of it. */
export interface SentenceCounts extends Counts {
  /** Gold propositions. */
  structures: number;
  /** Those that the system has wholly right. */
  completeStructures: number;
}

export function noCounts(): Counts {
  return { correct: 0, excess: 0, missed: 0 };
}

export function noSentenceCounts(): SentenceCounts {
  return { ...noCounts(), structures: 0, completeStructures: 0 };
}

export function addCounts<Key extends string>(
  total: Record<Key, number>,
  more: Record<NoInfer<Key>, number>,
): void {
  for (const key in total) total[key] += more[key];
}

export function percent(part: number, whole: number): number {
  return whole > 0 ? (100 * part) / whole : 0;
}

export function harmonicMean(precision: number, recall: number): number {
  return precision + recall > 0 ? (2 * precision * recall) / (precision + recall) : 0;
}

export function measure({ correct, excess, missed }: Counts): Measure {
  const precision = percent(correct, correct + excess);
  const recall = percent(correct, correct + missed);
  return { precision, recall, f1: harmonicMean(precision, recall), correct, excess, missed };
}

/** The measure of `correct` items, out of so many from the system and so many in gold. */
export function measureOutOf(correct: number, system: number, gold: number): Measure {
  return measure({ correct, excess: system - correct, missed: gold - correct });
}
