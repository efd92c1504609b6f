// Readers, tables and views are loaded on first use, so that importing this costs little.
export {
  openCorpus,
  requireWords,
  STANDARD_INPUT,
  type Corpus,
  type CorpusOptions,
  type CorpusPlace,
} from './corpora/corpus.js';
export { eventsFrom, type EventsFromOptions, type ModelChoice } from './events-from.js';
export { inputOf, openInput, openText, type Input, type InputListener } from './input/open.js';
export {
  checkJob,
  discardsTrees,
  INPUT_FORMATS,
  labelOptionsOf,
  ROW_KINDS,
  type Job,
} from './job.js';
export { labelFrom, roleNamesOf, sentencesFrom } from './label-from.js';
export {
  checkDestination,
  checkModelDestination,
  checkStandardOutput,
  unwritable,
  type Destination,
} from './output/destination.js';
export {
  formatOfOutput,
  holdsFailures,
  isTable,
  OUTPUT_FORMATS,
  type OutputFormat,
} from './output/formats.js';
export { outputOf, textOf, type Batches, type OutputOptions } from './output/text.js';
export { writeFile, type Content } from './output/write-file.js';
export { jsonOf, type Labelled, type OutputWriter } from './output/writers.js';
