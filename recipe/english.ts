import type { TaskData, TrainOptions } from '@semrole/pipeline';

interface TaskRecipe {
  corpus: string;
  lexicon: string;
  data: Partial<TaskData>;
  options: TrainOptions;
}

/** The tasks of the bundled model, trained apart. All of it was chosen on dev. */
export const TASKS: TaskRecipe[] = [
  {
    corpus: 'ewt',
    lexicon: 'propbank-frames',
    data: { predictTrees: true, noisyParses: 2 },
    options: { experts: 2 },
  },
  {
    corpus: 'framenet-1.7',
    lexicon: 'framenet-1.7',
    data: {},
    options: {},
  },
];
