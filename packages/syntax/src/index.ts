export type { AnalysedWord, Analysis } from './analysis.js';
export type { ParserSizes } from './network/sizes.js';
export { Parser, type AnalyseOptions, type RoleRequest } from './parser.js';
export { OTHER_ROLE, RoleTags, type LikelySpan } from './role-tags.js';
export type { ParserEpoch, ParserOptions, ParserProgress } from './training/options.js';
export type { ParserScores } from './training/score.js';
export { trainParser } from './training/train-parser.js';
export * from './text/index.js';
