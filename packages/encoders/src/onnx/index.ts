export { openOnnxEncoder, type OnnxEncoder } from './onnx-encoder.js';
export { prepareOnnx } from './runtime.js';
