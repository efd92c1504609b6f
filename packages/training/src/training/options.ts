import {
  type CandidateSource,
  type FrameLexicon,
  type RecordInput,
  type WordClusters,
  type WordVectors,
} from '@semrole/core';
import type { FeatureSet } from '@semrole/nn-potentials';
import type { FrameModel, TaggerUse } from '@semrole/pipeline';
import type { ExpertOptions } from '@semrole/pipeline/internal';
import type { Task } from '@semrole/span-candidates';
import type { Parser } from '@semrole/syntax';
import { checkTrainOptions, EXPERT_RULES } from './option-rules.js';

/** One corpus to learn from, and how to read it. */
export interface TaskData {
  train: readonly RecordInput[];
  /** For early stopping, the null bias and the temperature. */
  dev?: readonly RecordInput[];
  /** By default it follows from the training data. */
  task?: Task;
  /** Needed only to keep two tasks of one kind apart. */
  name?: string;
  /** Limits each frame's roles. FrameNet needs it. */
  lexicon?: FrameLexicon;
  /** The roles that occur at most once, in place of the lexicon's core roles. */
  coreRoles?: readonly string[];
  /** By default log-linear for PropBank, and WSABIE for FrameNet if there are vectors. */
  frameModel?: FrameModel;
  features?: FeatureSet;
  /** More sources of candidates. They are not stored, so give them to the labeller too. */
  candidateSources?: readonly CandidateSource[];
  /** Discards given trees, and parses every sentence. */
  predictTrees?: boolean;
  /** Whether candidates also come from a parser's second choices. On with extended features. */
  secondChoices?: boolean;
  /** By default an expert if it knows the task's roles, else a guide; off with the paper's features. */
  tagger?: TaggerUse;
  /** Parses the training data this many times with dropout on: for a parser that has seen it. */
  noisyParses?: number;
  /** How many times over those parses apply the parser's dropout: 1 by default. */
  noiseStrength?: number;
}

/** What the tasks of one model share. */
export interface TrainingResources {
  /** A tag such as `de`: by default the parser's, and else English. */
  language?: string;
  /** Parses the sentences that have no trees, and is then stored; in another language, always. */
  parser?: Parser;
  vectors?: WordVectors;
  clusters?: WordClusters;
  /** For predicate detection and frame identification, and for the first expert: 1 by default. */
  seed?: number;
}

export type { ExpertOptions };

/** How an expert is trained, unless the options say otherwise. */
export const EXPERT_DEFAULTS: ExpertOptions = {
  potential: 'neural',
  objective: 'structured',
  engine: 'wasm',
  seed: 1,
  rate: 0.05,
  patience: 2,
  averaging: 0.5,
  spanSize: 100,
  frameSize: 32,
  roleSize: 32,
  hiddenSize: 256,
  featureDropout: 0.15,
  hiddenDropout: 0.2,
  frameDropout: 0.1,
};

/** The defaults, with the given options over them, checked. */
export function expertOptions(given: Partial<ExpertOptions>): ExpertOptions {
  const names = Object.keys(EXPERT_RULES) as (keyof ExpertOptions)[];
  const options = Object.fromEntries(
    names.map((name) => [name, given[name] ?? EXPERT_DEFAULTS[name]]),
  );
  checkTrainOptions(options);
  return options as unknown as ExpertOptions;
}
