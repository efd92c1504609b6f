export { collectWordRows, listedWordRows } from './recurrent/collect-rows.js';
export { RecurrentLayers, type RecurrentSizes } from './recurrent/layers.js';
export { RecurrentEncoder } from './recurrent/recurrent-encoder.js';
export { LONGEST_CACHED_WORD, WordRows } from './recurrent/word-rows.js';
export { TransformerEncoder, type TransformerSettings } from './transformer/transformer-encoder.js';
export { WordPieces } from './transformer/word-pieces.js';
export type { WordEncoder } from './word-encoder.js';
