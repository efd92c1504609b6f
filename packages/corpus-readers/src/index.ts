export type { CorpusPredicate, CorpusSentence, CorpusToken } from './fields.js';
export type { ParseOptions } from './formats.js';
export { joinTrees } from './join.js';
export { parseClusters } from './lexicons/clusters.js';
export { parseFrameFile, type FrameFile } from './lexicons/frame-file.js';
export { parseVectors, type VectorOptions } from './lexicons/vectors.js';
export { parseCorpus, streamCorpus } from './parse.js';
export * from './writers.js';
