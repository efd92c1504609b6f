/**
 * What needs Node: files, folders and threads.
 *
 * @module semrole/node
 */
import { englishModelPath, isEnglishModel } from '@semrole/model-en';
import * as training from '@semrole/training/node';

export {
  readClusters,
  readCorpus,
  readLexicon,
  readVectors,
  type ReadOptions,
} from '@semrole/corpus-readers/node';
export { eventsFrom, type EventsFromOptions } from '@semrole/io';
export { englishModelPath, englishSource } from '@semrole/model-en';
export {
  LabellerPool,
  openLabeller,
  readModel,
  readParser,
  writeModel,
  writeParser,
  type LabellerSource,
  type PoolOptions,
} from '@semrole/pipeline/node';
export {
  loadCorpus,
  trainSyntax,
  type LoadOptions,
  type TrainModelOptions,
  type TrainSyntaxOptions,
} from '@semrole/training/node';

/**
 * Trains a model on worker threads, or fine-tunes the one that `init` names: a file, or a bundled
 * model such as `'english'`. An array of tasks is trained jointly.
 */
export const trainModel: typeof training.trainModel = (tasks, options = {}) => {
  const { init } = options;
  const isBundled = typeof init === 'string' && isEnglishModel(init);
  return training.trainModel(
    tasks,
    isBundled ? { ...options, init: englishModelPath(init) } : options,
  );
};
