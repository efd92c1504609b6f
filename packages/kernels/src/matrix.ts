import type { Workspace } from './workspace.js';

/** Floats in a workspace, row by row. Make one with {@link Workspace.matrix}. */
export class Matrix {
  private view?: Float32Array;

  constructor(
    readonly workspace: Workspace,
    readonly pointer: number,
    readonly rows: number,
    readonly columns: number,
    /** Values from one row to the next: more than `columns` in a range of columns. */
    readonly stride: number = columns,
  ) {}

  get size(): number {
    return this.rows * this.columns;
  }

  /** A live view, `stride` values a row. Ask again after any allocation, which may empty it. */
  get data(): Float32Array {
    if (this.view === undefined || this.view.length === 0) {
      const length = this.rows === 0 ? 0 : (this.rows - 1) * this.stride + this.columns;
      this.view = new Float32Array(this.workspace.bytes.buffer, this.pointer, length);
    }
    return this.view;
  }

  rowRange(start: number, end: number): Matrix {
    const pointer = this.pointer + 4 * start * this.stride;
    return new Matrix(this.workspace, pointer, end - start, this.columns, this.stride);
  }

  columnRange(start: number, end: number): Matrix {
    return new Matrix(
      this.workspace,
      this.pointer + 4 * start,
      this.rows,
      end - start,
      this.stride,
    );
  }

  clear(): void {
    const { bytes } = this.workspace;
    const isPacked = this.stride === this.columns;
    const runBytes = 4 * (isPacked ? this.size : this.columns);
    for (let run = 0; run < (isPacked ? 1 : this.rows); run++) {
      const start = this.pointer + 4 * run * this.stride;
      bytes.fill(0, start, start + runBytes);
    }
  }
}
