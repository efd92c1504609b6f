import type { Matrix } from './workspace.js';

const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.95;

export interface AdamWStep {
  /** Which step this is, counted from 1. */
  count: number;
  rate: number;
  weightDecay: number;
  /** Multiplies the gradient first, as clipping needs. */
  gradientScale: number;
}

/** AdamW (Loshchilov and Hutter 2019) on a dense matrix, with β = (0.9, 0.95). */
export class AdamW {
  /** Add the loss's gradient here. A step clears it. */
  readonly gradient: Matrix;
  readonly means: Matrix;
  readonly squares: Matrix;

  constructor(readonly weights: Matrix) {
    const { workspace, rows, columns } = weights;
    this.gradient = workspace.matrix(rows, columns);
    this.means = workspace.matrix(rows, columns);
    this.squares = workspace.matrix(rows, columns);
  }

  squaredGradientNorm(): number {
    const { workspace, pointer, size } = this.gradient;
    return workspace.kernels.sumSquares(pointer, size);
  }

  step({ count, rate, weightDecay, gradientScale }: AdamWStep): void {
    const { workspace, pointer, size } = this.weights;
    const correction = Math.sqrt(1 - SQUARE_DECAY ** count) / (1 - MEAN_DECAY ** count);
    // prettier-ignore
    workspace.kernels.adamW(
      pointer, this.means.pointer, this.squares.pointer, this.gradient.pointer, size,
      gradientScale, 1 - MEAN_DECAY, 1 - SQUARE_DECAY, rate * correction, 1 - rate * weightDecay,
    );
  }
}
