import {
  SemroleError,
  type Checkpoint,
  type Sentence,
  type WordClusters,
  type WordVectors,
} from '@semrole/core';
import type { Engine } from '@semrole/kernels';
import { DEFAULT_SIZES, type ParserSizes } from '../network/sizes.js';
import type { ParserScores } from './score.js';

export interface ParserProgress {
  /** Counted from 1. */
  epoch: number;
  epochs: number;
  /** Sentences of this epoch. */
  done: number;
  total: number;
}

export interface ParserEpoch {
  epoch: number;
  epochs: number;
  /** The mean for a token, over all tasks. */
  loss: number;
  dev?: ParserScores;
}

export interface ParserOptions {
  /** Scored for each epoch's report. It has no effect on the result. */
  dev?: readonly Sentence[];
  /** A tag such as `de`: English by default. Any other learns from the treebank how to split text. */
  language?: string;
  vectors?: WordVectors;
  /** How many vectors to keep from the top of the list, beside the treebank's words': 48,000. */
  vectorWords?: number;
  clusters?: WordClusters;
  seed?: number;
  /** 42 by default. */
  epochs?: number;
  /** AdamW's peak rate, 0.003 by default, which falls to zero by the last epoch. */
  rate?: number;
  sizes?: Partial<ParserSizes>;
  /** The default multiplies twelve-bit integers, and the tfjs engine floats. */
  engine?: Engine;
  /** Saves each epoch, and resumes a run with the same sentences and options. */
  checkpoint?: Checkpoint;
  onProgress?(progress: ParserProgress): void;
  onEpoch?(report: ParserEpoch): void;
}

export interface Settings {
  seed: number;
  epochs: number;
  rate: number;
  vectorWords: number;
  sizes: ParserSizes;
}

function check(name: string, value: number, isValid: boolean, expected: string): void {
  if (isValid) return;
  throw new SemroleError('BAD_OPTION', `${name} cannot be ${value}`, `give ${expected}`);
}

/** The options that shape the result, checked, with their defaults. */
export function settingsOf(options: ParserOptions): Settings {
  const { seed = 1, epochs = 42, rate = 0.003, vectorWords = 48_000 } = options;
  const sizes = { ...DEFAULT_SIZES };
  for (const name of Object.keys(sizes) as (keyof ParserSizes)[]) {
    const size = (sizes[name] = options.sizes?.[name] ?? sizes[name]);
    const unit = name === 'lstm' || name === 'roleLstm' ? 4 : 1;
    const expected = unit === 1 ? 'a whole number above 0' : `a multiple of ${unit} above 0`;
    check(`the size "${name}"`, size, size > 0 && size % unit === 0, expected);
  }
  check('the seed', seed, Number.isInteger(seed), 'a whole number');
  check('epochs', epochs, Number.isInteger(epochs) && epochs > 0, 'a whole number above 0');
  check('the rate', rate, Number.isFinite(rate) && rate > 0, 'a number above 0');
  check('vectorWords', vectorWords, vectorWords >= 0, 'a number from 0 up');
  return { seed, epochs, rate, vectorWords, sizes };
}
