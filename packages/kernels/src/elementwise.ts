import type { Matrix } from './workspace.js';

/** Adds the one row of `row` to every row of `out`. */
export function addRow(out: Matrix, row: Matrix): void {
  out.workspace.kernels.addRow(out.pointer, 4 * out.stride, row.pointer, out.rows, out.columns);
}

/** Adds every row of `x` to the one row of `out`. */
export function sumRows(out: Matrix, x: Matrix): void {
  out.workspace.kernels.sumRows(out.pointer, x.pointer, 4 * x.stride, x.rows, x.columns);
}

/** out += scale · x, for matrices of one size that are not ranges of columns. */
export function addScaled(out: Matrix, x: Matrix, scale: number = 1): void {
  out.workspace.kernels.addScaled(out.pointer, x.pointer, scale, out.size);
}

/** ReLU in place on a whole matrix, then inverted dropout with a mask that follows from `seed`. */
export function rectify(x: Matrix, dropout: number = 0, seed: number = 0): void {
  x.workspace.kernels.rectify(x.pointer, x.size, dropout, seed);
}

/** Turns `dY` into the gradient before {@link rectify}, whose result was `y`. */
export function rectifyBackward(dY: Matrix, y: Matrix, dropout: number = 0): void {
  dY.workspace.kernels.rectifyBackward(dY.pointer, y.pointer, y.size, dropout);
}
