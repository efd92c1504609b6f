import type { WordVectors } from '@semrole/core';
import {
  CombinedFrames,
  LogLinearFrames,
  WsabieFrames,
  type VectorLookup,
} from '@semrole/frame-id';
import type { Parser } from '@semrole/syntax';

export const FRAME_MODELS = {
  'log-linear': LogLinearFrames,
  wsabie: WsabieFrames,
  combined: CombinedFrames,
};

/** The vectors that frame identification reads: the parser's if it has any, so they are stored once. */
export function frameVectors(parser?: Parser, vectors?: WordVectors): VectorLookup | undefined {
  if (!parser?.vectorDimensions) return vectors;
  return { dimensions: parser.vectorDimensions, vector: (word) => parser.wordVector(word) };
}
