import type { FrameLexicon, Language, Predicate, Scheme, Sentence, Tensors } from '@semrole/core';

/** Word vectors from anywhere, such as core's `WordVectors`. */
export interface VectorLookup {
  dimensions: number;
  vector(word: string): Float32Array | undefined;
}

/** What a model uses but does not store. Hand it the same when training and when loading. */
export interface FrameResources {
  lexicon?: FrameLexicon;
  vectors?: VectorLookup;
  /** English by default. */
  language?: Language;
}

export interface EncoderResources extends FrameResources {
  /** Gives a sentence's states when the caller does not. */
  encode(sentence: Sentence): Float32Array;
}

export interface TrainingOptions extends FrameResources {
  /** Propositions that name another scheme are left out. */
  scheme: Scheme;
  seed?: number;
  /** If given, the epoch that does best on these sentences is kept. */
  dev?: readonly Sentence[];
}

/** An annotated, parsed sentence, with what `detect` and `identify` take beside it. */
export interface Lesson {
  sentence: Sentence;
  /** Whether its unmarked words are known to be no predicates. */
  isComplete?: boolean;
  hint?: Float32Array;
  states?: Float32Array;
}

export interface FineTuning {
  epochs: number;
  seed: number;
}

export interface DetectedPredicate {
  predicate: Predicate;
  /** The probability that it is a predicate. */
  confidence: number;
}

export interface IdentifiedFrame {
  frame: string;
  /** Its probability among the frames that the predicate may evoke. */
  confidence: number;
}

/** `states` are the encoder's for the sentence, for a model that reads them. */
export interface Detector {
  /** The predicates, left to right. `hint` is another model's probability that each token is one. */
  detect(sentence: Sentence, hint?: Float32Array, states?: Float32Array): DetectedPredicate[];
  /** The words and lemma of a predicate that is known only by its position. */
  complete(sentence: Sentence, token: number): Predicate;
  /** The tensors of a copy that has learnt the sentences' predicates. Unmarked words teach only in a complete lesson. */
  fineTune?(lessons: readonly Lesson[], options: FineTuning): Tensors;
  toTensors(): Tensors;
}

export interface FrameIdentifier {
  /** The frame that the predicate evokes. Of the predicate, only its position is read. */
  identify(sentence: Sentence, predicate: Predicate, states?: Float32Array): IdentifiedFrame;
  /** The tensors of a copy that has learnt the sentences' frames, new ones included. */
  fineTune?(lessons: readonly Lesson[], options: FineTuning): Tensors;
  toTensors(): Tensors;
}

/** The place of the highest score; of equal ones, the first. */
export function bestIndex(scores: readonly number[]): number {
  return scores.reduce((best, score, index) => (score > scores[best] ? index : best), 0);
}
