export { joinArguments, type ScoredArgument } from './arguments.js';
export {
  pairedBootstrap,
  type BootstrapOptions,
  type BootstrapResult,
  type Significance,
} from './bootstrap.js';
export { compareSentence, type PropositionComparison } from './comparison.js';
export { createScorer } from './create-scorer.js';
export { FrameNetScorer } from './framenet-scorer.js';
export { HeadScorer } from './head-scorer.js';
export type { Counts, Measure, SentenceCounts } from './measure.js';
export { METRICS, type Metric } from './metrics.js';
export { formatConfusion } from './reports/confusion-table.js';
export { formatWithoutSenses } from './reports/head-report.js';
export type { Confusion, RoleRow } from './role-table.js';
export type { Score, Scorer } from './scorer.js';
export type { DependencyScore, FrameNetScore, HeadScore, SpanScore } from './scores.js';
export { SpanScorer } from './span-scorer.js';
export {
  CalibrationScorer,
  type CalibrationBin,
  type CalibrationScore,
} from './stages/calibration-scorer.js';
export { PredicateScorer, type PredicateScore } from './stages/predicate-scorer.js';
export { SyntaxScorer, type SyntaxScore } from './stages/syntax-scorer.js';
