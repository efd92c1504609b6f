import { requireTensor, SemroleError, vectorTensor, type Tensors } from '@semrole/core';
import type { AnnotatedParse } from './examples.js';
import type { VectorLookup } from './identifier.js';
import type { Parse } from './parse.js';

/** With the values of `second` from `offset` on. */
export function dot(first: Float32Array, second: Float32Array, offset: number = 0): number {
  // With one running sum, each addition would wait for the one before.
  let [sum0, sum1, sum2, sum3, at] = [0, 0, 0, 0, 0];
  for (; at + 3 < first.length; at += 4) {
    sum0 += first[at] * second[offset + at];
    sum1 += first[at + 1] * second[offset + at + 1];
    sum2 += first[at + 2] * second[offset + at + 2];
    sum3 += first[at + 3] * second[offset + at + 3];
  }
  for (; at < first.length; at++) sum0 += first[at] * second[offset + at];
  return sum0 + sum1 + sum2 + sum3;
}

/** Word vectors seen from their mean, since the large part that they all share tells nothing. */
export class WordSpace {
  private constructor(
    private readonly vectors: VectorLookup,
    private readonly origin: Float32Array,
  ) {}

  static centre(vectors: VectorLookup, corpus: readonly AnnotatedParse[]): WordSpace {
    const found = corpus.flatMap(({ parse }) =>
      parse.tokens.flatMap((_, token) =>
        parse.isContent(token) && vectors.vector(parse.lemma(token)) ? parse.lemma(token) : [],
      ),
    );
    const origin = new Float32Array(vectors.dimensions);
    for (const lemma of found) {
      const vector = vectors.vector(lemma) as Float32Array;
      for (let at = 0; at < origin.length; at++) origin[at] += vector[at] / found.length;
    }
    return new WordSpace(vectors, origin);
  }

  /** Undefined for a model that was trained without vectors. */
  static fromTensors(tensors: Tensors, vectors: VectorLookup | undefined): WordSpace | undefined {
    if (!Object.hasOwn(tensors, 'origin')) return undefined;
    const origin = requireTensor(tensors, 'origin').data as Float32Array;
    if (vectors?.dimensions === origin.length) return new WordSpace(vectors, origin);
    throw new SemroleError(
      'MODEL_MISMATCH',
      `the model needs word vectors of ${origin.length} dimensions, and was given ${vectors?.dimensions ?? 'none'}`,
      'pass the vectors that it was trained with',
    );
  }

  get dimensions(): number {
    return this.origin.length;
  }

  toTensors(): Tensors {
    return { origin: vectorTensor(this.origin) };
  }

  /** The mean direction of some words, at length one; undefined if none has a vector. */
  ofWords(words: readonly string[]): Float32Array | undefined {
    return this.direction(words.map((word) => this.vectors.vector(word)));
  }

  ofTokens(parse: Parse, tokens: readonly number[]): Float32Array | undefined {
    const { vectors } = this;
    return this.direction(
      tokens.map(
        (token) => vectors.vector(parse.lemma(token)) ?? vectors.vector(parse.form(token)),
      ),
    );
  }

  private direction(vectors: readonly (Float32Array | undefined)[]): Float32Array | undefined {
    const { origin } = this;
    const sum = new Float32Array(origin.length);
    for (const vector of vectors) {
      if (vector) for (let at = 0; at < sum.length; at++) sum[at] += vector[at] - origin[at];
    }
    const length = Math.sqrt(dot(sum, sum));
    if (length === 0) return undefined;
    for (let at = 0; at < sum.length; at++) sum[at] /= length;
    return sum;
  }
}
