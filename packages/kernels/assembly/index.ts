// Pointers and strides are in bytes; sizes count values.
export { multiply, multiplyTransposed } from './multiply';
export { addRow, addScaled, fillRows, rectify, rectifyBackward, sumRows } from './elementwise';
export { adagrad, gatherSum, gatherSumQuantised, sparseAdagrad } from './sparse';
export { gelu, leak, softmax } from './activations';
export { adamW, sumSquares } from './adamw';
export { multiplyPacked, packByteRows, packColumns, packRows } from './integer';
export { gatedRows } from './gated';
export { lstmStep, lstmStepBackward } from './lstm';
export { normaliseRows } from './normalise';
export { addDropped, addProduct, gatherRows, scatterRows } from './rows';
