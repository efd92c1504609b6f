// Annotated corpora, read whole for training and scoring.
export { openCorpus, type Corpus } from './corpus.js';
export {
  marksHeadWords,
  ownLexicon,
  readGold,
  readWhole,
  statedScheme,
  type CorpusListener,
} from './gold.js';
export { loadTasks, openTrainingCorpora, type TaskOptions } from './tasks.js';
