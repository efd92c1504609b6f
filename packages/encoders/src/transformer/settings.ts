import { readJson, type Tensors } from '@semrole/core';

/** The tensor `settings` of a stored transformer. */
export interface TransformerSettings {
  layers: number;
  width: number;
  /** The width of the feed-forward layer. */
  inner: number;
  heads: number;
  /** Added to the variance before it divides. */
  epsilon: number;
  /** A word of more pieces keeps its first ones and its last. */
  mostPieces: number;
  /** A sentence of more pieces is read in windows, which overlap by twice the margin. */
  window: number;
  margin: number;
}

export function settingsOf(tensors: Tensors): TransformerSettings {
  return readJson(tensors, 'settings') as TransformerSettings;
}
