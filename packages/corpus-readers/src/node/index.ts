export { archiveMembers, isArchive, type ArchiveMember } from './archives.js';
export { annotatedFilters } from './corpus-files.js';
export { detectFormat, readCorpus, type ReadOptions } from './read-corpus.js';
export { readClusters, readLexicon, readVectors } from './read-lexicons.js';
export { memberNames, sourceFiles, type SourceFile } from './source-files.js';
