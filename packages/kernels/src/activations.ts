import type { Matrix } from './workspace.js';

/** Sets each row of `out` to the softmax of that row of `x`, which may be `out` itself. */
export function softmax(out: Matrix, x: Matrix): void {
  const { kernels } = out.workspace;
  kernels.softmax(out.pointer, 4 * out.stride, x.pointer, 4 * x.stride, x.rows, x.columns);
}

/** Leaky ReLU in place, on a matrix that is not a range of columns. */
export function leakyRectify(x: Matrix, slope: number): void {
  x.workspace.kernels.leak(x.pointer, x.pointer, x.size, slope);
}

/** Turns `dY` into the gradient before {@link leakyRectify}, whose result was `y`. */
export function leakyRectifyBackward(dY: Matrix, y: Matrix, slope: number): void {
  dY.workspace.kernels.leak(dY.pointer, y.pointer, y.size, slope);
}

/** x · Φ(x) in place, on a matrix that is not a range of columns. */
export function gelu(x: Matrix): void {
  x.workspace.kernels.gelu(x.pointer, x.size);
}

/** Layer normalisation in place. `gain` and `bias` have one row. */
export function normaliseRows(x: Matrix, gain: Matrix, bias: Matrix, epsilon: number): void {
  const { workspace, pointer, stride, rows, columns } = x;
  // prettier-ignore
  workspace.kernels.normaliseRows(pointer, 4 * stride, gain.pointer, bias.pointer, rows, columns, epsilon);
}
