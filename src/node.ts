// `semrole/node`: files and threads.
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
export * from '@semrole/pipeline/node';
export * from '@semrole/training/node';

/** As the training package's, but `init` may also be the name of a bundled model. */
export const trainModel: typeof training.trainModel = (tasks, options = {}) => {
  const { init } = options;
  const isBundled = typeof init === 'string' && isEnglishModel(init);
  return training.trainModel(
    tasks,
    isBundled ? { ...options, init: englishModelPath(init) } : options,
  );
};
