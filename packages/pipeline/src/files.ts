// Model files alone, for apps whose bundler should not meet threads or the readers of corpora.
export { openFiles, readGlosses, type LabellerSource } from './node/open-files.js';
export { readModel, readParser } from './node/tensor-files.js';
