export { archiveMembers, isArchive, type ArchiveMember } from './archives.js';
export { detectFormat, readCorpus, type ReadOptions } from './read-corpus.js';
export { readClusters, readLexicon, readVectors } from './read-lexicons.js';
