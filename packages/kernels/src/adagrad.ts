import type { Bags } from './embedding.js';
import type { Matrix } from './workspace.js';

function startSquares(weights: Matrix, initial: number): Matrix {
  const squares = weights.workspace.matrix(weights.rows, weights.columns);
  squares.data.fill(initial);
  return squares;
}

/** Adagrad (Duchi et al. 2011) on a dense matrix: w -= rate · g / √(initial + Σ g²). */
export class DenseAdagrad {
  /** Add the loss's gradient here. A step clears it. */
  readonly gradient: Matrix;
  readonly squares: Matrix;

  constructor(
    readonly weights: Matrix,
    initial: number,
  ) {
    this.gradient = weights.workspace.matrix(weights.rows, weights.columns);
    this.squares = startSquares(weights, initial);
  }

  step(rate: number): void {
    const { workspace, pointer, size } = this.weights;
    workspace.kernels.adagrad(pointer, this.squares.pointer, this.gradient.pointer, size, rate);
  }
}

/** Adagrad on an embedding table, touching only the rows that were used. */
export class SparseAdagrad {
  readonly squares: Matrix;
  private readonly slots: number;

  constructor(
    readonly weights: Matrix,
    initial: number,
  ) {
    this.squares = startSquares(weights, initial);
    this.slots = weights.workspace.matrix(weights.rows, 1).pointer;
  }

  /** `dSums` is the gradient of what `gatherSum` made from `bags`. */
  step(bags: Bags, dSums: Matrix, rate: number): void {
    const { workspace, pointer, rows, columns } = this.weights;
    workspace.scoped(() => {
      const ids = workspace.copyIntegersIn(bags.ids);
      const offsets = workspace.copyIntegersIn(bags.offsets);
      const sums = workspace.allocate(4 * columns * Math.min(bags.ids.length, rows));
      // prettier-ignore
      workspace.kernels.sparseAdagrad(
        pointer, this.squares.pointer, columns, dSums.pointer, ids, offsets, dSums.rows,
        this.slots, sums, rate,
      );
    });
  }
}
