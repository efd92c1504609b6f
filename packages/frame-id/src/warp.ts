import type { Random } from '@semrole/core';
import type { JointSpace } from './joint-space.js';
import { TARGET, type Block } from './wsabie-input.js';

export interface RankingExample {
  blocks: Block[];
  gold: number;
  /** The wrong frames that the gold one is ranked against, one list after another. */
  rivals: (readonly number[])[];
}

/** Holds its blocks in one array, since an array's object weighs half as much as a block's values. */
export class PackedExample implements RankingExample {
  private readonly indices: number[];
  private readonly values: Float32Array;

  constructor(
    blocks: readonly Block[],
    readonly gold: number,
    readonly rivals: RankingExample['rivals'],
  ) {
    this.indices = blocks.map(({ index }) => index);
    this.values = new Float32Array(blocks.length * (blocks[0]?.vector.length ?? 0));
    blocks.forEach(({ vector }, at) => this.values.set(vector, at * vector.length));
  }

  get blocks(): Block[] {
    const width = this.values.length / this.indices.length;
    return this.indices.map((index, at) => ({
      index,
      vector: this.values.subarray(at * width, (at + 1) * width),
    }));
  }
}

const MARGIN = 0.5;
const MOST_DRAWS = 30;
/** The share of context blocks that each step leaves out. */
const DROPOUT = 0.35;

/** 1 + 1/2 + ... + 1/rank. */
export function rankWeight(rank: number): number {
  let sum = 0;
  for (let place = 1; place <= rank; place++) sum += 1 / place;
  return sum;
}

/**
 * One step on the WARP loss (Weston et al. 2011): draw wrong frames until one comes within the
 * margin. If that took N draws among F, about F / N rank above gold, which sets the step's size.
 */
export function warpStep(
  space: JointSpace,
  example: RankingExample,
  rate: number,
  random: Random,
): void {
  const blocks = example.blocks.filter(({ index }) => index === TARGET || random.next() >= DROPOUT);
  space.place(blocks);
  const threshold = space.score(example.gold) - MARGIN;
  for (const rivals of example.rivals) {
    for (let draws = 1; draws <= Math.min(rivals.length, MOST_DRAWS); draws++) {
      const rival = rivals[random.integer(rivals.length)];
      if (rival === example.gold || space.score(rival) <= threshold) continue;
      space.separate(
        blocks,
        example.gold,
        rival,
        rate * rankWeight(Math.floor(rivals.length / draws)),
      );
      break;
    }
  }
}
