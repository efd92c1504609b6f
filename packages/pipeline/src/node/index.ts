export { loadEngine } from './engine.js';
export { LabellerPool, type PoolOptions } from './labeller-pool.js';
export type { LabellerSource } from './open-files.js';
export { openLabeller } from './open-labeller.js';
export {
  readModel,
  readParser,
  readTensors,
  writeModel,
  writeParser,
  writeTensors,
} from './tensor-files.js';
export { fromErrorData, toErrorData, type ErrorData } from './thread-errors.js';
export { threadTask } from './thread-task.js';
export { Threads } from './threads.js';
