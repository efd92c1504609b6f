// Model files alone, for apps whose bundler should not meet threads or native add-ons.
export { readModel, readParser } from './node/tensor-files.js';
