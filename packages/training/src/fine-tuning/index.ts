export { fineTune } from './fine-tune.js';
export type { FineTuneOptions } from './options.js';
export type { FineTuningReport } from './report.js';
