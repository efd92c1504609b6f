import { CORPUS_FORMATS } from '@semrole/corpus-readers';
import { FRAME_MODEL_NAMES } from '@semrole/pipeline';
import { NUMBER_RULES } from '@semrole/core/options';
import * as v from 'valibot';
import {
  atMost,
  keyword,
  list,
  named,
  oneOrMore,
  reshaped,
  settings,
  SWITCH,
  TEXT,
} from './schema-parts.js';

/** The name of the development set among the sets that are scored. */
export const DEV = 'dev';
export const MOST_EXPERTS = 100;

const { WHOLE, COUNT, POSITIVE, FROM_ZERO, FRACTION, SHARE } = NUMBER_RULES;
const EXPERT_COUNT = atMost(COUNT, MOST_EXPERTS);
const upTo = (most: number): v.GenericSchema<number> => atMost(v.pipe(WHOLE, FROM_ZERO), most);

const corpus = reshaped(
  (value) => (typeof value === 'string' ? { path: value } : value),
  settings(
    {
      path: TEXT,
      format: v.optional(keyword(CORPUS_FORMATS)),
      columns: v.optional(keyword(['predicted', 'gold'])),
      documents: v.optional(list(TEXT)),
      exemplars: v.optional(SWITCH),
      trees: v.optional(TEXT),
      words: v.optional(TEXT),
      senses: v.optional(TEXT),
    },
    'give a path, or an object with a "path"',
  ),
);

const task = settings({
  task: keyword(['spans', 'heads', 'framenet']),
  train: oneOrMore(corpus),
  lexicon: v.optional(oneOrMore(TEXT)),
  predict: v.optional(list(keyword(['trees', 'frames'])), []),
  features: v.optional(keyword(['paper', 'extended']), 'paper'),
  frameModel: v.optional(keyword(FRAME_MODEL_NAMES)),
  secondChoices: v.optional(SWITCH),
  tagger: v.optional(keyword(['off', 'guide', 'expert'])),
  noisyParses: v.optional(upTo(20), 0),
  coreRoles: v.optional(list(TEXT)),
});

const HYPERPARAMETERS = {
  ...{ rate: POSITIVE, epochs: COUNT, patience: COUNT, averaging: FRACTION },
  ...{ spanSize: COUNT, frameSize: COUNT, roleSize: COUNT, hiddenSize: COUNT },
  ...{ featureDropout: FRACTION, hiddenDropout: FRACTION, frameDropout: FRACTION },
  ...{ minCount: COUNT, maxFeatures: COUNT },
};

export type Hyperparameters = Partial<Record<keyof typeof HYPERPARAMETERS, number>>;
export type Grid = Partial<Record<keyof Hyperparameters, number[]>>;

function forEachHyperparameter<Value>(
  schemaOf: (value: v.GenericSchema<number>) => v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Partial<Record<keyof Hyperparameters, Value>>> {
  const entries = Object.entries(HYPERPARAMETERS).map(
    ([name, value]) => [name, v.optional(schemaOf(value))] as const,
  );
  return settings(Object.fromEntries(entries));
}

const hyperparameters = v.optional(
  forEachHyperparameter((value) => value),
  {},
);

const system = settings({
  tasks: list(TEXT, 1),
  init: v.optional(TEXT),
  shares: v.optional(named(SHARE), {}),
  potential: v.optional(keyword(['neural', 'linear']), 'neural'),
  objective: v.optional(keyword(['structured', 'local']), 'structured'),
  experts: v.optional(EXPERT_COUNT),
  hyperparameters,
  grid: v.optional(forEachHyperparameter((value) => list(value, 1))),
  gridFrom: v.optional(TEXT),
});

const row = settings({
  name: TEXT,
  system: TEXT,
  product: v.optional(SWITCH, false),
  frameModel: v.optional(keyword(FRAME_MODEL_NAMES)),
});

const figures = settings(
  v.entriesFromList(
    ['precision', 'recall', 'f1', 'complete', 'f1WithoutSenses', 'frameAccuracy'],
    v.optional(atMost(FROM_ZERO, 100)),
  ),
);

export const experimentSchema = settings({
  ...v.entriesFromList(
    ['title', 'description', 'language', 'init', 'syntax', 'vectors', 'clusters'],
    v.optional(TEXT),
  ),
  tasks: named(task),
  dev: corpus,
  tests: v.optional(named(corpus), {}),
  seed: v.optional(WHOLE, 1),
  experts: v.optional(EXPERT_COUNT, 1),
  engine: v.optional(keyword(['wasm', 'tfjs']), 'wasm'),
  tuneDecoding: v.optional(SWITCH, true),
  hyperparameters,
  systems: named(system),
  rows: v.optional(list(row, 1)),
  comparisons: v.optional(list(v.pipe(list(TEXT, 2), v.maxLength(2, 'list at most 2'))), []),
  shareCurve: v.optional(
    settings({
      system: TEXT,
      task: TEXT,
      shares: list(SHARE, 2),
      seeds: v.optional(EXPERT_COUNT, 3),
    }),
  ),
  embeddings: v.optional(
    settings({
      system: TEXT,
      frames: v.optional(list(oneOrMore(TEXT)), []),
      neighbours: v.optional(upTo(10), 3),
      roles: v.optional(list(TEXT), []),
    }),
  ),
  published: v.optional(list(settings({ name: TEXT, scores: named(figures) })), []),
});

export type ExperimentFile = v.InferOutput<typeof experimentSchema>;
export type CorpusEntry = v.InferOutput<typeof corpus>;
export type TaskEntry = v.InferOutput<typeof task>;
export type SystemEntry = v.InferOutput<typeof system>;
export type Row = v.InferOutput<typeof row>;
/** The measures of one system on one set, in percent. */
export type Figures = v.InferOutput<typeof figures>;
