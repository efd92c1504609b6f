export { loadEngine } from './engine.js';
export { LabellerPool, type PoolOptions } from './labeller-pool.js';
export { trainExpert, trainModel } from './lazy-trainers.js';
export { loadCorpus, type LoadOptions } from './load-corpus.js';
export { openLabeller, shareModel, type LabellerSource } from './open-labeller.js';
export {
  readModel,
  readParser,
  readTensors,
  writeModel,
  writeParser,
  writeTensors,
} from './tensor-files.js';
export type { ExpertJob } from './train-expert.js';
export type { TrainModelOptions } from './train-model.js';
export { trainSyntax, type TrainSyntaxOptions } from './train-syntax.js';
