// `semrole/node`: files and threads.
import { englishModelPath, isEnglishModel } from '@semrole/model-en';
import * as pipeline from '@semrole/pipeline/node';

export {
  readClusters,
  readCorpus,
  readLexicon,
  readVectors,
  type ReadOptions,
} from '@semrole/corpus-readers/node';
export * from '@semrole/pipeline/node';

/** As the pipeline's, but `init` may also be the name of a bundled model. */
export const trainModel: typeof pipeline.trainModel = (tasks, options = {}) => {
  const { init } = options;
  const isBundled = typeof init === 'string' && isEnglishModel(init);
  return pipeline.trainModel(
    tasks,
    isBundled ? { ...options, init: englishModelPath(init) } : options,
  );
};
