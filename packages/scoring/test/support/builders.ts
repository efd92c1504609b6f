import { parseRecord, type Proposition, type Sentence } from '@semrole/core';
import type { Scorer, Score } from '@semrole/scoring';

export { parsed, proposition } from '../../../../test/support/sentences.js';

export function sentence(words: string, ...propositions: Proposition[]): Sentence {
  return parseRecord({ tokens: words.split(' '), propositions });
}

/** Scores the system's propositions against gold's, over one sentence of ten words. */
export function scored<Result extends Score>(
  scorer: Scorer<Result>,
  gold: Proposition[],
  system: Proposition[],
): Result {
  const words = 'a b c d e f g h i j';
  scorer.add(sentence(words, ...gold), sentence(words, ...system));
  return scorer.result();
}

/** Correct, excess and missed. */
export function outcome({ counts }: Score): number[] {
  return [counts.correct, counts.excess, counts.missed];
}
