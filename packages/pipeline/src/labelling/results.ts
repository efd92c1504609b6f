import type {
  Alternative,
  Argument,
  Predicate,
  Proposition,
  RecordError,
  Scheme,
  Sentence,
  Token,
} from '@semrole/core';

type With<Base, Field extends keyof Base> = Base & Required<Pick<Base, Field>>;

/** A token with its place in the tree. */
export type LabelledToken = With<Token, 'head' | 'deprel'>;

/** An argument with all the fields that labelling gives it. */
export type LabelledArgument = With<Argument, 'head' | 'text' | 'start' | 'end' | 'confidence'>;

/** As the labeller makes it. One that the input gave in another scheme passes through as it is. */
export interface LabelledProposition extends Proposition {
  scheme: Scheme;
  frame: string;
  confidence: number;
  predicate: With<Predicate, 'lemma'>;
  arguments: LabelledArgument[];
  alternatives?: (Alternative & { arguments: LabelledArgument[] })[];
}

/** A sentence with its tree and its propositions. */
export interface LabelledSentence extends Sentence {
  tokens: LabelledToken[];
  propositions: LabelledProposition[];
  error?: undefined;
}

/** It has no propositions. */
export interface FailedSentence extends Sentence {
  propositions?: LabelledProposition[];
  error: RecordError;
}

/** A test of `error` tells the two apart. */
export type LabelResult = LabelledSentence | FailedSentence;
