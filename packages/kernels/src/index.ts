export { DenseAdagrad, SparseAdagrad } from './adagrad.js';
export { addRow, addScaled, rectify, rectifyBackward, sumRows } from './elementwise.js';
export { gatherSum, QuantisedTable, type Bags } from './embedding.js';
export { wasmEngine, type Engine, type EngineName } from './engine.js';
export type { Matrix } from './matrix.js';
export { Workspace } from './workspace.js';
