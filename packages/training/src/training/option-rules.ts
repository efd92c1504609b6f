import { CALLBACK, checkOptions, NUMBER_RULES, oneOf, SWITCH, TEXT } from '@semrole/core/options';
import { FRAME_MODEL_NAMES } from '@semrole/pipeline';
import * as v from 'valibot';

const { WHOLE, COUNT, POSITIVE, FROM_ZERO, FRACTION, SHARE } = NUMBER_RULES;
const RECORDS = v.array(v.unknown(), 'give an array of records, such as loadCorpus resolves to');
const object = (source: string): v.GenericSchema =>
  v.custom((value) => typeof value === 'object' && !(value instanceof Promise), `give ${source}`);

// A checkpoint knows its run by these in this order.
export const EXPERT_RULES = {
  potential: oneOf(['neural', 'linear']),
  objective: oneOf(['structured', 'local']),
  engine: oneOf(['wasm', 'tfjs']),
  seed: WHOLE,
  rate: POSITIVE,
  shares: v.array(SHARE, 'give an array of numbers from 0 to 1'),
  ...{ epochs: COUNT, patience: COUNT, minCount: COUNT, maxFeatures: COUNT },
  ...{ spanSize: COUNT, frameSize: COUNT, roleSize: COUNT, hiddenSize: COUNT },
  ...{
    averaging: FRACTION,
    featureDropout: FRACTION,
    hiddenDropout: FRACTION,
    frameDropout: FRACTION,
  },
};

const RUN_RULES = {
  ...EXPERT_RULES,
  ...{
    experts: COUNT,
    workers: COUNT,
    language: TEXT,
    out: TEXT,
    checkpoints: TEXT,
    resume: SWITCH,
  },
  init: v.union([TEXT, object('a Model')], 'give a Model'),
  parser: object('a Parser, such as readParser returns'),
  vectors: object('what readVectors resolves to'),
  clusters: object('what readClusters resolves to'),
  onEvent: CALLBACK,
};

const TASK_RULES = {
  ...{ train: RECORDS, dev: RECORDS, name: TEXT, predictTrees: SWITCH, secondChoices: SWITCH },
  task: oneOf(['spans', 'heads', 'framenet']),
  features: oneOf(['extended', 'paper']),
  frameModel: oneOf(FRAME_MODEL_NAMES),
  tagger: oneOf(['off', 'guide', 'expert']),
  lexicon: object('a FrameLexicon, such as readLexicon resolves to'),
  coreRoles: v.array(TEXT, 'give an array of role names'),
  candidateSources: v.array(v.unknown(), 'give an array of objects that have propose()'),
  noisyParses: v.pipe(FROM_ZERO, v.integer('give a whole number')),
  noiseStrength: POSITIVE,
};

/** Refuses a mistaken name or value among the options of a run, or in the data of its tasks. */
export function checkTrainOptions(options: object, tasks: readonly object[] = []): void {
  checkOptions(options, RUN_RULES, { 'the task, beside `train`': Object.keys(TASK_RULES) });
  for (const task of tasks)
    checkOptions(task, TASK_RULES, { 'the second argument': Object.keys(RUN_RULES) });
}
