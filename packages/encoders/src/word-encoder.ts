import { hashText, mixHash, type Encoder, type Noise } from '@semrole/core';

/** An encoder that also tells what it knows of a word alone. */
export interface WordEncoder extends Encoder {
  /** How many dropout masks it draws under noise. The heads on its states go on from there. */
  readonly masksDrawn: number;
  /** The length of a {@link wordVector}, or 0 if it has none. */
  readonly vectorDimensions: number;
  /** Whether those vectors were trained for whole words, and so serve as well as any others. */
  readonly hasWordTable: boolean;
  /** The pretrained vector of the word, or else of its lower-case form. */
  wordVector(word: string): Float32Array | undefined;
  /** Whether its pretrained vocabulary has this lower-case word. */
  knows(word: string): boolean;
}

/** Each sentence's seed follows from its words, and so not from its batch. */
export function noiseOf(words: readonly string[], { noiseSeed, noiseStrength }: Noise): Noise {
  if (noiseSeed === undefined) return {};
  return { noiseSeed: words.map(hashText).reduce(mixHash, mixHash(0, noiseSeed)), noiseStrength };
}
