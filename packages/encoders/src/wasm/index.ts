export { RecurrentEncoder } from './recurrent-encoder.js';
export { TransformerEncoder } from './transformer-encoder.js';
