export { DEVICES, engineOf, ENGINES, type EngineChoice } from './engine-choice.js';
export { collectWordRows, listedWordRows } from './recurrent/collect-rows.js';
export { RecurrentLayers, type RecurrentSizes } from './recurrent/layers.js';
export { LONGEST_CACHED_WORD, WordRows } from './recurrent/word-rows.js';
export type { TransformerSettings } from './transformer/settings.js';
export { WordPieces } from './transformer/word-pieces.js';
export { RecurrentEncoder, TransformerEncoder } from './wasm/index.js';
export type { WordEncoder } from './word-encoder.js';
