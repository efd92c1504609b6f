// Labelling alone, for programs that should not wait for the trainer and the scorers to load.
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
export { DEVICES, engineAdvice, ENGINES, type EngineChoice } from '@semrole/encoders';
export { encodeGlosses, Glosses } from './glosses/glosses.js';
export { labelInOrder, type InOrderOptions } from './labelling/in-order.js';
export { Labeller } from './labelling/labeller.js';
export type { LabelledRecord } from './labelling/linker.js';
export type { DocumentsOptions } from './labelling/runner.js';
export { discardLayers, LAYERS, type Layer } from './labelling/layers.js';
export type { OptionRules } from './labelling/option-rules.js';
export {
  checkLabellerOptions,
  type LabellerOptions,
  type LabelOptions,
} from './labelling/options.js';
export type {
  FailedSentence,
  LabelledArgument,
  LabelledProposition,
  LabelledSentence,
  LabelledToken,
  LabelResult,
} from './labelling/results.js';
export { sentencesOf, type SentenceOptions } from './labelling/sentences.js';
export { withinTextLimit } from './labelling/text-limit.js';
export { decodeModel, encodeModel } from './model/file-format.js';
export { Model } from './model/model.js';
export type { Expert, ModelParts } from './model/parts.js';
export * from './stages/index.js';
export type { WeightedPotential } from './task/scorers.js';
