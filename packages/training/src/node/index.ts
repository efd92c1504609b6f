export { Checkpoints, type RunFiles } from './checkpoints.js';
export { trainExpert, trainModel } from './lazy-trainers.js';
export { loadCorpus, type LoadOptions } from './load-corpus.js';
export type { ExpertJob } from './train-expert.js';
export type { TrainModelOptions } from './train-model.js';
export { trainSyntax, type TrainSyntaxOptions } from './train-syntax.js';
