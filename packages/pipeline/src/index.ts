export {
  SemroleError,
  stringifyJson,
  type CandidateSource,
  type Component,
  type DocumentComponent,
  type LocatedRecord,
  type Potential,
  type Sentence,
  type SentenceComponent,
  type SpanProblem,
} from '@semrole/core';
export { DEVICES, engineOf, ENGINES, type EngineChoice } from '@semrole/encoders';
export { encodeGlosses, Glosses } from './glosses/glosses.js';
export { Labeller } from './labelling/labeller.js';
export { discardLayers, LAYERS, type Layer } from './labelling/layers.js';
export type { LabelledRecord } from './labelling/linker.js';
export type { DocumentsOptions, LabellerOptions, LabelOptions } from './labelling/options.js';
export type {
  FailedSentence,
  LabelledArgument,
  LabelledProposition,
  LabelledSentence,
  LabelledToken,
  LabelResult,
} from './labelling/results.js';
export { sentenceBatches } from './labelling/sentence-batches.js';
export { withinTextLimit } from './labelling/text-limit.js';
export { decodeModel, encodeModel } from './model/file-format.js';
export { FRAME_MODEL_NAMES, type FrameModel } from './model/frame-models.js';
export { lexiconTensors } from './model/lexicon-tensor.js';
export type { EpochReport, ExpertEntry, Manifest, TaskEntry } from './model/manifest.js';
export { Model } from './model/model.js';
export type { Expert, ModelParts } from './model/parts.js';
export type { TaskModel } from './model/task-model.js';
export * from './stages/index.js';
export { RoleInventory } from './task/role-inventory.js';
export type { WeightedPotential } from './task/scorers.js';
export type { Decoding, TaggerUse, TaskSettings } from './task/settings.js';
