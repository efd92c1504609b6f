// The writers and the formats' names, for programs that should not wait for the readers to load.
export { hasWords } from './fields.js';
export { formatOfName } from './file-names.js';
export { CORPUS_FORMATS, type CorpusFormat, type CorpusWriter } from './formats.js';
export { toAllenNlp, type AllenNlpSentence, type AllenNlpVerb } from './interop/allennlp-writer.js';
export { createWriter, formatCorpus, type WriteOptions } from './write.js';
