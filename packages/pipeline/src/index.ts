export type { ArgumentError, PropositionErrors } from './evaluation/attribution.js';
export { Evaluator, type EvaluateOptions, type Evaluation } from './evaluation/evaluator.js';
export type { FineTuningReport } from './fine-tuning/index.js';
export * from './inference.js';
export { inspectCorpus, type CorpusInspection } from './inspection/inspect-corpus.js';
export { combineTasks, ensemble } from './model/combine.js';
export { FRAME_MODEL_NAMES, type FrameModel } from './model/frame-models.js';
export { lexiconTensors } from './model/lexicon-tensor.js';
export type { EpochReport, ExpertEntry, Manifest, PartEntry, TaskEntry } from './model/manifest.js';
export type { TaskModel } from './model/task-model.js';
export { RoleInventory, type FrameRoles } from './task/role-inventory.js';
export type { Decoding, TaggerUse, TaskSettings } from './task/settings.js';
export { assembleModel } from './training/assemble.js';
export { fingerprint } from './training/corpus.js';
export type { TrainingEvent, TrainingListener } from './training/events.js';
export {
  EXPERT_DEFAULTS,
  expertOptions,
  type ExpertOptions,
  type TaskData,
  type TrainingResources,
  /** @deprecated The name is `TrainingResources`. */
  type TrainingResources as Resources,
} from './training/options.js';
export { trainingLanguage } from './training/language.js';
export type { TaskSummary } from './training/prepare-task.js';
export { prepareTraining, type PreparedTraining } from './training/prepare.js';
export { retune, type RetuneOptions } from './training/retune.js';
export { train, type TrainOptions } from './training/train.js';
