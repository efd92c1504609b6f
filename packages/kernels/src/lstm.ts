import type { Matrix } from './workspace.js';

/** One time step of an LSTM whose width is a multiple of 4, with a row for each sequence. */
export interface LstmStep {
  /** The inputs of the input, forget, output and candidate gates, side by side. */
  gates: Matrix;
  /** Not a range of columns. */
  cells: Matrix;
  /** The cells of the step before. Sequences past its last row start from zero. */
  previous: Matrix;
}

/** Fills `hidden` and the step's cells, and leaves its gates activated. */
export function lstmStep(hidden: Matrix, { gates, cells, previous }: LstmStep): void {
  // prettier-ignore
  hidden.workspace.kernels.lstmStep(
    hidden.pointer, 4 * hidden.stride, cells.pointer, gates.pointer, 4 * gates.stride,
    previous.pointer, previous.rows, cells.rows, cells.columns,
  );
}

/**
 * Replaces the gates that {@link lstmStep} left by the gradient of their inputs. `dCells` comes in
 * as the gradient of this step's cells from later steps, and leaves as that of the previous cells.
 */
export function lstmStepBackward(dHidden: Matrix, dCells: Matrix, step: LstmStep): void {
  const { gates, cells, previous } = step;
  // prettier-ignore
  dHidden.workspace.kernels.lstmStepBackward(
    dHidden.pointer, 4 * dHidden.stride, dCells.pointer, cells.pointer,
    gates.pointer, 4 * gates.stride, previous.pointer, previous.rows, cells.rows, cells.columns,
  );
}
