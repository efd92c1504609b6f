import type {
  Alternative,
  Argument,
  Predicate,
  Proposition,
  RecordError,
  Sentence,
  Token,
} from '@semrole/core';

type With<Base, Field extends keyof Base> = Base & Required<Pick<Base, Field>>;

export type LabelledToken = With<Token, 'head' | 'deprel'>;

export type LabelledArgument = With<Argument, 'head' | 'text' | 'start' | 'end' | 'confidence'>;

/** As the labeller makes it. One that the input gave in another scheme passes through as it is. */
export interface LabelledProposition extends With<Proposition, 'scheme' | 'frame' | 'confidence'> {
  predicate: With<Predicate, 'lemma'>;
  arguments: LabelledArgument[];
  alternatives?: (Alternative & { arguments: LabelledArgument[] })[];
}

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
