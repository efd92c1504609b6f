export type { Summary } from './report/summary.js';
export { runExperiment, type Report, type RunOptions } from './run-experiment.js';
