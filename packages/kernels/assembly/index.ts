// Pointers and strides are in bytes; sizes count values.
export { multiply, multiplyTransposed } from './multiply';
export { addRow, addScaled, rectify, rectifyBackward, sumRows } from './elementwise';
export { adagrad, gatherSum, gatherSumQuantised, sparseAdagrad } from './sparse';
