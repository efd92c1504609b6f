import type { Language, Tensors } from '@semrole/core';
import { RecurrentEncoder, TransformerEncoder, type WordEncoder } from '@semrole/encoders';
import { parserParts } from './parts.js';

/**
 * The encoder among a parser's tensors, without the heads on its states. It reads each word in the
 * language's standard spelling: "cookin'" as "cooking".
 */
export function readEncoder(tensors: Tensors, language: Language): WordEncoder {
  const { sizes, noiseScale, words, transformer, weights } = parserParts(tensors);
  const encoder: WordEncoder = transformer
    ? new TransformerEncoder(transformer)
    : new RecurrentEncoder(sizes, words, weights, noiseScale);
  const { width, masksDrawn, vectorDimensions, hasWordTable } = encoder;
  const spell = (word: string): string => language.standardSpelling?.(word) ?? word;
  return {
    width,
    masksDrawn,
    vectorDimensions,
    hasWordTable,
    encode: (sentences, noise) =>
      encoder.encode(
        sentences.map((each) => each.map(spell)),
        noise,
      ),
    wordVector: (word) => encoder.wordVector(spell(word)),
    knows: (word) => encoder.knows(word),
  };
}
