export { Batch, runsOf } from './batch.js';
export { BiLstm } from './bilstm.js';
export { DISTANCE_BUCKETS, distanceBucket } from './distance.js';
export { floatArithmetic, integerArithmetic, type Arithmetic } from './products.js';
export { Tape } from './tape.js';
export { startsOf, TimeSteps } from './time-steps.js';
export { TrainableWeights } from './trainable-weights.js';
export { Variable } from './variable.js';
export {
  applyDense,
  denseLayer,
  multiplyByLines,
  requireMatrix,
  SCORE_GAIN,
  StoredWeights,
  StreamedWeights,
  type Dense,
  type Linear,
  type Weights,
} from './weights.js';
