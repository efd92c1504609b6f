import type { EngineName } from '@semrole/kernels';
import type { NeuralSizes, PotentialKind } from '@semrole/nn-potentials';
import type { Decoding, TaskSettings } from '../task/settings.js';
import type { FrameModel } from './frame-models.js';

/** Which data a part was made from, without the data. */
export interface Fingerprint {
  sentences: number;
  propositions: number;
  hash: string;
}

export interface TaskEntry {
  settings: TaskSettings;
  decoding: Decoding;
  /** Log-linear when absent. */
  detector?: 'log-linear' | 'encoder';
  frameModel: FrameModel | 'encoder';
  /** Positions in {@link Manifest.experts}. Tasks that were trained jointly share them. */
  experts: number[];
  train: Fingerprint;
  dev?: Fingerprint;
  /** The id of the model that it was fine-tuned from. */
  startedFrom?: string;
}

export interface EpochReport {
  epoch: number;
  /** The mean over the epoch's predicates. */
  loss: number;
  /** On the first task's dev set, with gold predicates and frames. */
  devF1?: number;
}

/** The hyperparameters of one expert. */
export interface ExpertOptions extends NeuralSizes {
  potential: PotentialKind;
  objective: 'structured' | 'local';
  engine: EngineName;
  seed: number;
  rate: number;
  /** The most epochs. By default 5, and more for a tiny corpus. */
  epochs?: number;
  /** Stops after this many epochs without a gain on dev. */
  patience: number;
  /** The weight of the past in a running average of each epoch's weights, which is what is kept. */
  averaging: number;
  featureDropout: number;
  hiddenDropout: number;
  frameDropout: number;
  /** The sentences that a feature needs for a row. By default 2, and 1 for a tiny corpus. */
  minCount?: number;
  maxFeatures?: number;
  /** The share of each task's training sentences that is used; all by default. */
  shares?: readonly number[];
}

export interface ExpertEntry {
  options: ExpertOptions;
  history: EpochReport[];
  /** The epoch whose weights were kept. */
  keptEpoch: number;
}

/** One part of a model: the tensor `name`, or those under `name.`. */
export interface PartEntry {
  name: string;
  kind: string;
  version: number;
}

/** What a model file says of itself, in the tensor `manifest`. */
export interface Manifest {
  /** A language tag. English when absent. */
  language?: string;
  parts: PartEntry[];
  tasks: TaskEntry[];
  experts: ExpertEntry[];
}
