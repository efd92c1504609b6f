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

/** The frame identifiers that semrole trains. */
export type FrameModel = keyof typeof FRAME_MODELS;

export const FRAME_MODEL_NAMES = Object.keys(FRAME_MODELS) as FrameModel[];

/** The vectors that frame identification reads: the model's own if it has any, else the parser's. */
export function frameVectors(parser?: Parser, vectors?: WordVectors): VectorLookup | undefined {
  if (vectors || !parser?.vectorDimensions) return vectors;
  return { dimensions: parser.vectorDimensions, vector: (word) => parser.wordVector(word) };
}
