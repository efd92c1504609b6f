export {
  findCandidates,
  type CandidateInput,
  type CandidateRules,
  type Task,
} from './candidates.js';
export { treeConvention, type TreeConvention } from './conventions.js';
export { CandidateRecall, type Miss } from './recall.js';
export { predicatePhrases } from './predicate-phrases.js';
