// What training, evaluating and inspecting found, as plain text for people.
export { corpusReport } from './corpus.js';
export { stageFigures, withFractionalCalibration } from './evaluation.js';
export { describeFineTuning } from './fine-tuning.js';
export { describeMarks } from './marks.js';
export { modelReport, parserFacts, parserReport } from './model.js';
export { bootstrapReport, scoreReport } from './score.js';
export { describeSummary, measureOn } from './summary.js';
