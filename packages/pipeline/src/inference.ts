// Labelling alone, for programs that should not wait for the trainer and the scorers to load.
export { SemroleError, type Sentence } from '@semrole/core';
export { splitDocument } from './labelling/documents.js';
export { labelInOrder, type InOrderOptions } from './labelling/in-order.js';
export { Labeller } from './labelling/labeller.js';
export { LAYERS, type Layer } from './labelling/layers.js';
export type { LabellerOptions, LabelOptions } from './labelling/options.js';
export { needsParser } from './labelling/parsing.js';
export { decodeModel, encodeModel } from './model/file-format.js';
export { Model, type Expert, type ModelParts } from './model/model.js';
