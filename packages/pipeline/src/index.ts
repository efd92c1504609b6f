export * from './inference.js';
export { combineTasks, ensemble } from './model/combine.js';
export { FRAME_MODEL_NAMES, type FrameModel } from './model/frame-models.js';
export { lexiconTensors } from './model/lexicon-tensor.js';
export type { EpochReport, ExpertEntry, Manifest, PartEntry, TaskEntry } from './model/manifest.js';
export type { TaskModel } from './model/task-model.js';
export { RoleInventory, type FrameRoles } from './task/role-inventory.js';
export type { Decoding, TaggerUse, TaskSettings } from './task/settings.js';
