export { hasWords, type CorpusPredicate, type CorpusSentence, type CorpusToken } from './fields.js';
export { formatOfName } from './file-names.js';
export {
  CORPUS_FORMATS,
  type CorpusFormat,
  type CorpusWriter,
  type ParseOptions,
} from './formats.js';
export { joinTrees } from './join.js';
export { parseClusters } from './lexicons/clusters.js';
export { parseFrameFile, type FrameFile } from './lexicons/frame-file.js';
export { parseVectors, type VectorOptions } from './lexicons/vectors.js';
export { parseCorpus, streamCorpus } from './parse.js';
export { createWriter, formatCorpus, type WriteOptions } from './write.js';
