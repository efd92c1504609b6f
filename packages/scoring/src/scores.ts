import type { Measure } from './measure.js';
import type { Score } from './scorer.js';

export interface SpanScore extends Score {
  /** The predicates' own spans: the `V` row, which stays outside the overall score. */
  predicates: Measure;
}

/** `counts` is in points, while `roles` and `confusion` count each role once. */
export interface FrameNetScore extends Score {
  /** The share of gold frames that the system has too. */
  frameAccuracy: number;
  /** The number of gold frames. */
  frames: number;
  /** What gold is worth. */
  points: number;
}

type Rates = Pick<Measure, 'precision' | 'recall' | 'f1'>;

/** One half of `eval09.pl`'s figures: those with labels, or those without. */
export interface DependencyScore {
  /** Syntactic dependencies. Recall is the attachment score. */
  syntax: Measure;
  arguments: Measure;
  /** Dependencies from the root to each predicate, whose labels are the senses. */
  predicates: Measure;
  /** Arguments and predicates together. */
  semantics: Measure;
  /** Syntax and semantics, weighted equally. */
  macro: Rates;
  /** Syntax and semantics, pooled. */
  micro: Measure;
}

/** The overall figures count each predicate's sense as one more dependency. */
export interface HeadScore extends Score {
  withoutSenses: Measure & { complete: number };
  labelled: DependencyScore;
  unlabelled: DependencyScore;
  /** Propositions whose sense and arguments are all right. */
  propositions: Measure;
  /** Tokens with the right relation, whatever their head. */
  relations: Measure;
  /** The number of sentences without an error of each kind. */
  exactSentences: { syntax: number; semantics: number; overall: number };
}
