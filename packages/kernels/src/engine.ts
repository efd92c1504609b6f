import type { Matrix } from './workspace.js';

export type EngineName = 'wasm' | 'tfjs';

/** The three matrix products of a dense layer. Each adds to `out`. */
export interface Engine {
  readonly name: EngineName;
  /** out += A · B */
  multiply(out: Matrix, a: Matrix, b: Matrix): void;
  /** out += Aᵀ · B */
  multiplyTransposedA(out: Matrix, a: Matrix, b: Matrix): void;
  /** out += A · Bᵀ */
  multiplyTransposedB(out: Matrix, a: Matrix, b: Matrix): void;
}

export function checkShapes(
  out: Matrix,
  rows: number,
  columns: number,
  inner: number,
  other: number,
): void {
  if (out.rows !== rows || out.columns !== columns || inner !== other) {
    throw new RangeError(
      `${rows} × ${inner} times ${other} × ${columns} does not give ${out.rows} × ${out.columns}`,
    );
  }
}

/** WebAssembly SIMD, in place. A row of the result has the same bits whatever rows come with it. */
// prettier-ignore
export const wasmEngine: Engine = {
  name: 'wasm',
  multiply(out, a, b) {
    checkShapes(out, a.rows, b.columns, a.columns, b.rows);
    out.workspace.kernels.multiply(
      out.pointer, 4 * out.stride, a.pointer, 4 * a.stride, 4, b.pointer, 4 * b.stride,
      out.rows, out.columns, b.rows,
    );
  },
  multiplyTransposedA(out, a, b) {
    checkShapes(out, a.columns, b.columns, a.rows, b.rows);
    out.workspace.kernels.multiply(
      out.pointer, 4 * out.stride, a.pointer, 4, 4 * a.stride, b.pointer, 4 * b.stride,
      out.rows, out.columns, b.rows,
    );
  },
  multiplyTransposedB(out, a, b) {
    checkShapes(out, a.rows, b.rows, a.columns, b.columns);
    out.workspace.kernels.multiplyTransposed(
      out.pointer, 4 * out.stride, a.pointer, 4 * a.stride, b.pointer, 4 * b.stride,
      out.rows, out.columns, a.columns,
    );
  },
};
