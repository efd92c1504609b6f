import type { AlternativeArc } from '@semrole/core';

export interface AnalysedWord {
  lemma: string;
  upos: string;
  xpos: string;
  /** The governing word's index, or null for the root. */
  head: number | null;
  deprel: string;
}

/** What the parser makes of one sentence. It is plain data, and the caller's own. */
export interface Analysis {
  words: AnalysedWord[];
  /** Up to 24 unchosen arcs of probability over 0.02, likeliest first. A root's head is `NO_HEAD`. */
  alternatives: AlternativeArc[];
  /** For each word, that it is a predicate. Absent if the parser was trained without propositions. */
  predicateProbabilities?: Float32Array;
  /** The encoder's states, a row for each word. */
  states: Float32Array;
  /** Present when dropout was left on, so that `tagRoles` leaves it on too. */
  noiseSeed?: number;
  noiseStrength?: number;
}
