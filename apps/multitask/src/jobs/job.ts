import type { Decoding, ExpertEntry, FrameModel, Layer, TaskSettings } from '@semrole/pipeline';
import type { SentenceCounts } from '@semrole/scoring';
import type { ExpertOptions, TaskSummary } from '@semrole/training';
import type { TaskRecipe } from '../experiment/load.js';
import type { Figures } from '../experiment/schema.js';
import type { Corpus, Source } from '../experiment/sources.js';

/** Jobs are plain data, and refer to each other by id. */
interface JobBase {
  /** The kind, and a hash of all that decides the result. */
  id: string;
  /** For people. Several uses of one job have different labels. */
  label: string;
  needs: string[];
}

/** Turns a task's corpora into training examples, and trains its frame identifier. */
export interface PrepareJob extends JobBase {
  kind: 'prepare';
  recipe: TaskRecipe;
  frameModel: FrameModel;
  /** Names the examples, which are the same whatever the frame model. */
  examples: string;
}

/** Reads and parses a dev or test set, once for all the models that are scored on it. */
export interface ReadJob extends JobBase {
  kind: 'read';
  prepared: string;
  corpus: Corpus;
  predictTrees: boolean;
}

export interface ExpertJob extends JobBase {
  kind: 'train';
  /** The task that is scored comes first. */
  prepared: string[];
  options: ExpertOptions;
}

/** Trains a given model further. It reads its corpora itself, so it has no prepared tasks. */
export interface FineTuneJob extends ExpertJob {
  init: Source;
  recipes: TaskRecipe[];
  /** As the experiment gives it, since its default is not an expert's. */
  patience?: number;
}

export type TrainJob = ExpertJob | FineTuneJob;

/** Scores the product of some experts, which may be just one. */
export interface ProductScoreJob extends JobBase {
  kind: 'score';
  prepared: string;
  experts: string[];
  set: string;
  predictFrames: boolean;
  /** Whether to fit the decoding on dev, or the job that has done so. */
  tuning: boolean | string;
}

/** Scores a fine-tuned model, which parses the corpus itself. */
export interface ModelScoreJob extends JobBase {
  kind: 'score';
  experts: [model: string];
  corpus: Corpus;
  predict: Layer[];
  /** Where the model's own would not do: a task of spans may have learnt from head words. */
  metric?: 'conll2009';
}

export type ScoreJob = ProductScoreJob | ModelScoreJob;

export type Job = PrepareJob | ReadJob | TrainJob | ScoreJob;

/** How often a reader mended or skipped each kind of flaw. */
export type Defects = Record<string, number>;

export interface Score {
  figures: Figures & { f1: number };
  candidateRecall: number;
  /** Sentences that could not be labelled. Their arguments count as missed. */
  failed: number;
  decoding: Decoding;
  /** For the bootstrap. */
  sentences: SentenceCounts[];
}

export interface Results {
  prepare: { settings: TaskSettings; summary: TaskSummary; defects: Defects };
  read: { sentences: number; defects: Defects };
  /** Divergence is a result like any other, so that a grid goes on without that point. */
  train: { diverged: false; expert: ExpertEntry } | { diverged: true };
  score: Score;
}

export type ResultOf<Kind extends Job> = Results[Kind['kind']];

/** Told how a job is going, in a few words. */
export type OnNote = (note: string) => void;
