import type { Language } from '@semrole/core';
import type { WordEncoder } from '@semrole/encoders';

/** The encoder, reading each word in its language's standard spelling: "cookin'" as "cooking". */
export function withStandardSpelling(encoder: WordEncoder, language: Language): WordEncoder {
  const { width, masksDrawn, vectorDimensions, hasWordTable } = encoder;
  const spell = (word: string): string => language.standardSpelling?.(word) ?? word;
  return {
    width,
    masksDrawn,
    vectorDimensions,
    hasWordTable,
    encode: (sentences, noise) =>
      encoder.encode(
        sentences.map((words) => words.map(spell)),
        noise,
      ),
    wordVector: (word) => encoder.wordVector(spell(word)),
    knows: (word) => encoder.knows(word),
  };
}
