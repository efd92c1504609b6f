import type { Matrix } from './workspace.js';

function moveRows(
  kernel: 'gatherRows' | 'scatterRows',
  out: Matrix,
  x: Matrix,
  ids: Int32Array,
  scale: number,
): void {
  const { workspace, pointer, stride, columns } = out;
  workspace.scoped(() => {
    // prettier-ignore
    workspace.kernels[kernel](
      pointer, 4 * stride, x.pointer, 4 * x.stride, workspace.copyIntegersIn(ids), ids.length, columns, scale,
    );
  });
}

/** Row i of `out` += scale · row `ids[i]` of `x`. A negative id adds nothing. */
export function gatherRows(out: Matrix, x: Matrix, ids: Int32Array, scale: number = 1): void {
  moveRows('gatherRows', out, x, ids, scale);
}

/** Row `ids[i]` of `out` += scale · row i of `x`: the gradient of {@link gatherRows}. */
export function scatterRows(out: Matrix, x: Matrix, ids: Int32Array, scale: number = 1): void {
  moveRows('scatterRows', out, x, ids, scale);
}

/** out += a ⊙ b */
export function addProduct(out: Matrix, a: Matrix, b: Matrix): void {
  // prettier-ignore
  out.workspace.kernels.addProduct(
    out.pointer, 4 * out.stride, a.pointer, 4 * a.stride, b.pointer, 4 * b.stride,
    out.rows, out.columns,
  );
}

/** Row i's mask follows from `seeds[i] + salt` alone, so rows with one seed share a mask. */
export interface DropoutMask {
  rate: number;
  seeds: Int32Array;
  salt: number;
}

/** out += x under inverted dropout. The same call on gradients is its backward half. */
export function addDropped(out: Matrix, x: Matrix, { rate, seeds, salt }: DropoutMask): void {
  const { workspace, pointer, stride, rows, columns } = out;
  workspace.scoped(() => {
    // prettier-ignore
    workspace.kernels.addDropped(
      pointer, 4 * stride, x.pointer, 4 * x.stride, workspace.copyIntegersIn(seeds), salt, rows, columns, rate,
    );
  });
}
