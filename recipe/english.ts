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
    // At this strength the parser is as often wrong on its training data as on dev.
    data: { predictTrees: true, noisyParses: 3, noiseStrength: 1.5 },
    options: { experts: 3, epochs: 6, spanSize: 64, maxFeatures: 55_000 },
  },
  {
    corpus: 'framenet-1.7',
    lexicon: 'framenet-1.7',
    data: { frameModel: 'combined' },
    options: {
      epochs: 6,
      spanSize: 64,
      maxFeatures: 50_000,
      featureDropout: 0.35,
      frameDropout: 0.25,
    },
  },
];
