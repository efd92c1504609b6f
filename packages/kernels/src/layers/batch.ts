import { mixHash } from '@semrole/core';
import type { Matrix, Workspace } from '../index.js';
import { startsOf } from './time-steps.js';

/** Sequences of tokens laid end to end, and the seeds of their dropout masks if there is noise. */
export class Batch {
  /** Each sequence's first row, and lastly the number of rows. */
  readonly starts: readonly number[];
  readonly size: number;
  /** By row: the same throughout a sequence. */
  readonly sequenceSeeds?: Int32Array;
  /** By row: different for every token. */
  readonly tokenSeeds?: Int32Array;

  constructor(
    readonly lengths: readonly number[],
    readonly seeds?: readonly number[],
  ) {
    this.starts = startsOf(lengths);
    this.size = this.starts[lengths.length];
    if (seeds === undefined) return;
    this.sequenceSeeds = this.mapTokens((sequence) => seeds[sequence]);
    this.tokenSeeds = this.mapTokens((sequence, token) => mixHash(seeds[sequence], token));
  }

  /** Of sentences that all have a seed, or none of which has. */
  static of(sentences: readonly { words: readonly unknown[]; noiseSeed?: number }[]): Batch {
    const seeds = sentences.flatMap(({ noiseSeed }) => noiseSeed ?? []);
    const lengths = sentences.map(({ words }) => words.length);
    return new Batch(lengths, seeds.length > 0 ? seeds : undefined);
  }

  /** The sequences' own rows, one after another in one matrix. */
  stack(workspace: Workspace, sequences: readonly Float32Array[], columns: number): Matrix {
    const matrix = workspace.matrix(this.size, columns);
    sequences.forEach((rows, index) => matrix.data.set(rows, this.starts[index] * columns));
    return matrix;
  }

  /** A copy of one sequence's rows. */
  copyRows({ data, stride }: Matrix, sequence: number): Float32Array {
    return data.slice(this.starts[sequence] * stride, this.starts[sequence + 1] * stride);
  }

  /** An integer for each row. */
  mapTokens(valueOf: (sequence: number, token: number) => number): Int32Array {
    const values = new Int32Array(this.size);
    for (let sequence = 0, row = 0; row < values.length; sequence++) {
      const length = this.lengths[sequence];
      for (let token = 0; token < length; token++) values[row++] = valueOf(sequence, token);
    }
    return values;
  }
}

/** Cuts the items into runs whose sizes add up to at most `limit`. A larger item is run alone. */
export function runsOf<Item>(
  items: readonly Item[],
  sizeOf: (item: Item) => number,
  limit: number,
): Item[][] {
  const runs: Item[][] = [];
  let total = Infinity;
  for (const item of items) {
    total += sizeOf(item);
    if (total > limit) {
      runs.push([]);
      total = sizeOf(item);
    }
    runs[runs.length - 1].push(item);
  }
  return runs;
}
