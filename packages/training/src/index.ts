export type { ArgumentError, PropositionErrors } from './evaluation/attribution.js';
export { Evaluator, type EvaluateOptions, type Evaluation } from './evaluation/evaluator.js';
export type { FineTuningReport } from './fine-tuning/index.js';
export { inspectCorpus, type CorpusInspection } from './inspection/inspect-corpus.js';
export type { MarksReport } from './marks/resolve.js';
export { assembleModel } from './training/assemble.js';
export { combineTasks, ensemble } from './training/combine.js';
export { fingerprint } from './training/corpus.js';
export type { TrainingEvent, TrainingListener } from './training/events.js';
export {
  EXPERT_DEFAULTS,
  expertOptions,
  type ExpertOptions,
  type TaskData,
  type TrainingResources,
} from './training/options.js';
export { trainingLanguage } from './training/language.js';
export type { TaskSummary } from './training/prepare-task.js';
export { prepareTraining, type PreparedTraining } from './training/prepare.js';
export { retune, type RetuneOptions } from './training/retune.js';
export { train, type TrainOptions } from './training/train.js';
