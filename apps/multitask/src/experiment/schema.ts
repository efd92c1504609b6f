import { CORPUS_FORMATS } from '@semrole/corpus-readers';
import { FRAME_MODEL_NAMES } from '@semrole/pipeline';
import { z } from 'zod';

/** The name of the development set among the sets that are scored. */
export const DEV = 'dev';
export const MOST_EXPERTS = 100;

/** A fixed word, in any letter case. */
function keyword<const Words extends readonly string[]>(words: Words): z.ZodType<Words[number]> {
  const normalise = (value: unknown): unknown =>
    typeof value === 'string' ? value.trim().toLowerCase() : value;
  return z.preprocess(normalise, z.enum(words));
}

/** A list that is not empty, or its only item alone. */
function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  const wrap = (value: unknown): unknown => (Array.isArray(value) ? value : [value]);
  return z.preprocess(wrap, z.array(item).min(1));
}

const text = z.string().trim().min(1);
const count = z.int().min(1);
const expertCount = count.max(MOST_EXPERTS);
const share = z.number().min(0).max(1);
const fraction = z.number().min(0).lt(1);

const corpus = z.preprocess(
  (value) => (typeof value === 'string' ? { path: value } : value),
  z.strictObject(
    {
      path: text,
      format: keyword(CORPUS_FORMATS).optional(),
      columns: keyword(['predicted', 'gold']).optional(),
      documents: z.array(text).optional(),
      exemplars: z.boolean().optional(),
      trees: text.optional(),
      words: text.optional(),
      senses: text.optional(),
    },
    {
      error: ({ code }) =>
        code === 'invalid_type' ? 'give a path, or an object with a "path"' : undefined,
    },
  ),
);

const task = z.strictObject({
  task: keyword(['spans', 'heads', 'framenet']),
  train: listOf(corpus),
  lexicon: listOf(text).optional(),
  predict: z.array(keyword(['trees', 'frames'])).default([]),
  features: keyword(['paper', 'extended']).default('paper'),
  frameModel: keyword(FRAME_MODEL_NAMES).optional(),
  secondChoices: z.boolean().optional(),
  tagger: keyword(['off', 'guide', 'expert']).optional(),
  noisyParses: z.int().min(0).max(20).default(0),
  coreRoles: z.array(text).optional(),
});

const HYPERPARAMETERS = {
  rate: z.number().positive(),
  epochs: count,
  patience: count,
  averaging: fraction,
  spanSize: count,
  frameSize: count,
  roleSize: count,
  hiddenSize: count,
  featureDropout: fraction,
  hiddenDropout: fraction,
  frameDropout: fraction,
  minCount: count,
  maxFeatures: count,
};

export type Hyperparameters = Partial<Record<keyof typeof HYPERPARAMETERS, number>>;
export type Grid = Partial<Record<keyof Hyperparameters, number[]>>;

const hyperparameters = z.strictObject(HYPERPARAMETERS).partial();

const grid: z.ZodType<Grid> = z.strictObject(
  Object.fromEntries(
    Object.entries(HYPERPARAMETERS).map(([name, value]) => [
      name,
      z.array(value).min(1).optional(),
    ]),
  ),
);

const system = z.strictObject({
  tasks: z.array(text).min(1),
  init: text.optional(),
  shares: z.record(text, share).default({}),
  potential: keyword(['neural', 'linear']).default('neural'),
  objective: keyword(['structured', 'local']).default('structured'),
  experts: expertCount.optional(),
  hyperparameters: hyperparameters.default({}),
  grid: grid.optional(),
  gridFrom: text.optional(),
});

const row = z.strictObject({
  name: text,
  system: text,
  product: z.boolean().default(false),
  frameModel: keyword(FRAME_MODEL_NAMES).optional(),
});

const percent = z.number().min(0).max(100).optional();

const figures = z.strictObject({
  precision: percent,
  recall: percent,
  f1: percent,
  complete: percent,
  f1WithoutSenses: percent,
  frameAccuracy: percent,
});

export const experimentSchema = z.strictObject({
  title: text.optional(),
  description: text.optional(),
  language: text.optional(),
  init: text.optional(),
  syntax: text.optional(),
  vectors: text.optional(),
  clusters: text.optional(),
  tasks: z.record(text, task),
  dev: corpus,
  tests: z.record(text, corpus).default({}),
  seed: z.int().default(1),
  experts: expertCount.default(1),
  engine: keyword(['wasm', 'tfjs']).default('wasm'),
  tuneDecoding: z.boolean().default(true),
  hyperparameters: hyperparameters.default({}),
  systems: z.record(text, system),
  rows: z.array(row).min(1).optional(),
  comparisons: z.array(z.tuple([text, text])).default([]),
  shareCurve: z
    .strictObject({
      system: text,
      task: text,
      shares: z.array(share).min(2),
      seeds: expertCount.default(3),
    })
    .optional(),
  embeddings: z
    .strictObject({
      system: text,
      frames: z.array(listOf(text)).default([]),
      neighbours: z.int().min(0).max(10).default(3),
      roles: z.array(text).default([]),
    })
    .optional(),
  published: z.array(z.strictObject({ name: text, scores: z.record(text, figures) })).default([]),
});

export type ExperimentFile = z.output<typeof experimentSchema>;
export type CorpusEntry = z.output<typeof corpus>;
export type TaskEntry = z.output<typeof task>;
export type SystemEntry = z.output<typeof system>;
export type Row = z.output<typeof row>;
/** The measures of one system on one set, in percent. */
export type Figures = z.output<typeof figures>;
