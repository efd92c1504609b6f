export { SemroleError, type Sentence } from '@semrole/core';
export type { ArgumentError, PropositionErrors } from './evaluation/attribution.js';
export { Evaluator, type EvaluateOptions, type Evaluation } from './evaluation/evaluator.js';
export { inspectCorpus, type CorpusInspection } from './inspection/inspect-corpus.js';
export { splitDocument } from './labelling/documents.js';
export { labelInOrder, type InOrderOptions } from './labelling/in-order.js';
export { Labeller } from './labelling/labeller.js';
export { LAYERS, type Layer } from './labelling/layers.js';
export type { LabellerOptions, LabelOptions } from './labelling/options.js';
export { needsParser } from './labelling/parsing.js';
export { combineTasks, ensemble } from './model/combine.js';
export { decodeModel, encodeModel } from './model/file-format.js';
export type {
  EpochReport,
  ExpertEntry,
  FrameModel,
  Manifest,
  TaskEntry,
} from './model/manifest.js';
export { Model, type Expert, type ModelParts } from './model/model.js';
export type { TaskModel } from './model/task-model.js';
export { RoleInventory, type FrameRoles } from './task/role-inventory.js';
export type { Decoding, TaggerUse, TaskSettings } from './task/settings.js';
export { assembleModel } from './training/assemble.js';
export type { TrainingEvent, TrainingListener } from './training/events.js';
export {
  EXPERT_DEFAULTS,
  expertOptions,
  type ExpertOptions,
  type Resources,
  type TaskData,
} from './training/options.js';
export type { TaskSummary } from './training/prepare-task.js';
export { prepareTraining, type PreparedTraining } from './training/prepare.js';
export { retune, type RetuneOptions } from './training/retune.js';
export { train, type TrainOptions } from './training/train.js';
