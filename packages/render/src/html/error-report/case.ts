import type { Argument, Proposition, Sentence, Span } from '@semrole/core';

/** In the order in which a sentence passes through them. */
export const STAGES = ['tokens', 'parse', 'predicate', 'sense', 'candidate', 'label'] as const;

export type ErrorStage = (typeof STAGES)[number];

/** An argument that only one side has. Its spans count the tokens of that side's sentence. */
export interface RoleError {
  role: string;
  span: Span;
  /** All the words that are scored, of which `span` is the first piece. */
  spans?: readonly Span[];
  /** The proposition's arguments that it is made of; by default the one with its role and span. */
  pieces?: readonly Argument[];
  /** Only in the gold proposition, or only in the system's. */
  kind: 'missed' | 'excess';
  stage: ErrorStage;
}

/** One predicate's gold and predicted propositions. */
export interface ErrorCase {
  sentence: Sentence;
  /** The same text in the system's tokens, if `system` does not count those of `sentence`. */
  systemSentence?: Sentence;
  gold?: Proposition;
  system?: Proposition;
  errors: readonly RoleError[];
}

export interface Side {
  sentence: Sentence;
  proposition?: Proposition;
}

/** Gold holds what was missed, and the system what is in excess. */
export function sideOf(errorCase: ErrorCase, kind: RoleError['kind']): Side {
  const { sentence, systemSentence = sentence, gold, system } = errorCase;
  return kind === 'missed'
    ? { sentence, proposition: gold }
    : { sentence: systemSentence, proposition: system };
}
