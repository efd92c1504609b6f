import type { FrameLexicon, Predicate, Scheme, Sentence, Tensors } from '@semrole/core';

/** Word vectors from anywhere, such as core's `WordVectors`. */
export interface VectorLookup {
  dimensions: number;
  vector(word: string): Float32Array | undefined;
}

/** What a model uses but does not store. Hand it the same when training and when loading. */
export interface Resources {
  lexicon?: FrameLexicon;
  vectors?: VectorLookup;
}

export interface TrainingOptions extends Resources {
  /** Propositions that name another scheme are left out. */
  scheme: Scheme;
  seed?: number;
  /** If given, the epoch that does best on these sentences is kept. */
  dev?: readonly Sentence[];
}

export interface FrameIdentifier {
  /** The frame that the predicate evokes. Of the predicate, only its position is read. */
  identify(sentence: Sentence, predicate: Predicate): string;
  toTensors(): Tensors;
}

/** The place of the highest score; of equal ones, the first. */
export function bestIndex(scores: readonly number[]): number {
  return scores.reduce((best, score, index) => (score > scores[best] ? index : best), 0);
}
