import type { Matrix } from './workspace.js';

/** None may be a range of columns. With n the width of the result, a multiple of four: */
export interface GatedInputs {
  /** Each row has n values, and then n gates. `own` is one such row. */
  x: Matrix;
  own: Matrix;
  /** Row i takes row `ids[i]` of the table. */
  table: Matrix;
  ids: Int32Array;
  /** Row i takes the rows of the basis in these shares, most of which should be zero. */
  shares: Matrix;
  basis: Matrix;
  /** Two rows. */
  probes: Matrix;
}

/**
 * In one pass, sets y = ReLU(x + own + gate ⊙ own gate + table[ids] + shares · basis) and
 * dots = y · probesᵀ.
 */
export function gatedRows(y: Matrix, dots: Matrix, inputs: GatedInputs): void {
  const { x, own, table, ids, shares, basis, probes } = inputs;
  const { workspace } = y;
  // prettier-ignore
  workspace.scoped(() => workspace.kernels.gatedRows(
    y.pointer, dots.pointer, x.pointer, own.pointer, table.pointer, workspace.copyIntegersIn(ids),
    shares.pointer, basis.pointer, basis.rows, probes.pointer, y.rows, y.columns,
  ));
}
