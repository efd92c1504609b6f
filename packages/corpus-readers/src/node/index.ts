export { archiveMembers, isArchive, type ArchiveMember } from './archives.js';
export type { MixedReading, OpenFile } from './mixed-files.js';
export { detectFormat, readCorpus, type ReadOptions } from './read-corpus.js';
export { readClusters, readLexicon, readVectors } from './read-lexicons.js';
