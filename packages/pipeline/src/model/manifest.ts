import type { Decoding, TaskSettings } from '../task/settings.js';
import type { ExpertOptions } from '../training/options.js';

export type FrameModel = 'log-linear' | 'wsabie' | 'combined';

/** Which data a part was made from, without the data. */
export interface Fingerprint {
  sentences: number;
  propositions: number;
  hash: string;
}

export interface TaskEntry {
  settings: TaskSettings;
  decoding: Decoding;
  frameModel: FrameModel;
  /** Positions in {@link Manifest.experts}. Tasks that were trained jointly share them. */
  experts: number[];
  train: Fingerprint;
  dev?: Fingerprint;
}

export interface EpochReport {
  epoch: number;
  /** The mean over the epoch's predicates. */
  loss: number;
  /** On the first task's dev set, with gold predicates and frames. */
  devF1?: number;
}

export interface ExpertEntry {
  options: ExpertOptions;
  history: EpochReport[];
  /** The epoch whose weights were kept. */
  keptEpoch: number;
}

/**
 * What a model file says of itself, in the tensor `manifest`. Its other tensors lie under `parser.`,
 * `clusters.`, `vectors.`, `task<i>.` (lexicon, detector, frames) and `expert<i>.`.
 */
export interface Manifest {
  tasks: TaskEntry[];
  experts: ExpertEntry[];
}
