import {
  quantisedTensors,
  Random,
  readRow,
  readStrings,
  requireTensor,
  runEpochs,
  stringsTensor,
  type Tensors,
} from '@semrole/core';
import type { FineTuning } from './identifier.js';
import { softmax } from './probability.js';
import { dot } from './word-space.js';

/** How far one step moves the score of a frame that was wholly wrong, in log-odds. */
const RATE = 0.5;

/** One choice among frames. */
export interface FrameExample {
  /** It ends in a 1, for the frames' biases. */
  query: Float32Array;
  frames: readonly string[];
  /** The part of each frame's score that stays fixed. */
  offsets: readonly number[];
  gold: string;
}

/** The vectors of `EncoderFrames`, while they are fine-tuned. */
export class FrameVectors {
  private readonly vectors: Map<string, Float32Array>;
  private readonly width: number;

  constructor(tensors: Tensors) {
    const names = readStrings(tensors, 'names');
    this.vectors = new Map(names.map((name, row) => [name, readRow(tensors, 'vectors', row)]));
    this.width = requireTensor(tensors, 'vectors').shape[1];
  }

  has(frame: string): boolean {
    return this.vectors.has(frame);
  }

  /** A frame that has no vector gets a copy of its source's. */
  add(frame: string, source: () => string): void {
    if (!this.has(frame)) this.vectors.set(frame, this.of(source()).slice());
  }

  /** Maximum likelihood, by gradient steps. */
  learn(examples: FrameExample[], { epochs, seed }: FineTuning): void {
    const random = new Random(seed);
    const trainEpoch = (): undefined => {
      for (const { query, frames, offsets, gold } of random.shuffle(examples)) {
        const vectors = frames.map((frame) => this.of(frame));
        const scores = vectors.map((vector, option) => dot(query, vector) + offsets[option]);
        softmax(scores).forEach((probability, option) => {
          const step = (RATE * (probability - Number(frames[option] === gold))) / dot(query, query);
          for (let at = 0; at < query.length; at++) vectors[option][at] -= step * query[at];
        });
      }
    };
    runEpochs({ epochs, trainEpoch });
  }

  toTensors(): Tensors {
    const { vectors, width } = this;
    const values = new Float32Array(vectors.size * width);
    [...vectors.values()].forEach((vector, row) => values.set(vector, row * width));
    return {
      names: stringsTensor([...vectors.keys()]),
      ...quantisedTensors('vectors', values, width),
    };
  }

  private of(frame: string): Float32Array {
    return this.vectors.get(frame) ?? new Float32Array(this.width);
  }
}
