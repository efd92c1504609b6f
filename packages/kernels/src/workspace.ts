import { LIMITS, SemroleError } from '@semrole/core';
import { instantiateKernels, type Kernels } from './wasm.js';

const PAGE_BYTES = 65_536;
const ALIGNMENT = 64;
/** The compiler keeps its constants at the bottom of memory. */
const FIRST_FREE_BYTE = 4096;

/**
 * One WebAssembly memory and the kernels that work in it. Allocation is a stack: what is made
 * inside {@link scoped} is given back when it returns, and the rest goes with the workspace.
 */
export class Workspace {
  private readonly memory = new WebAssembly.Memory({ initial: 1 });
  /** @internal */
  readonly kernels: Kernels = instantiateKernels(this.memory);
  /** The whole memory. Growth replaces it, and empties every view of the old one. @internal */
  bytes: Uint8Array = new Uint8Array(this.memory.buffer);
  private integers = new Int32Array(this.memory.buffer);
  private top = FIRST_FREE_BYTE;

  /** A matrix of zeros, or a copy of `values`, which must not be a view of this workspace. */
  matrix(rows: number, columns: number, values?: ArrayLike<number>): Matrix {
    const matrix = this.reserved(rows, columns);
    if (values) matrix.data.set(values);
    else matrix.clear();
    return matrix;
  }

  /** A matrix that holds anything until it is cleared. It takes no memory before it is written. */
  reserved(rows: number, columns: number): Matrix {
    return new Matrix(this, this.allocate(4 * rows * columns), rows, columns);
  }

  /** A matrix whose every row is a copy of `row`. */
  filled(rows: number, row: Matrix): Matrix {
    const matrix = new Matrix(this, this.allocate(4 * rows * row.columns + 16), rows, row.columns);
    this.kernels.fillRows(matrix.pointer, row.pointer, rows, row.columns);
    return matrix;
  }

  scoped<Result>(work: () => Result): Result {
    const { top } = this;
    try {
      return work();
    } finally {
      this.top = top;
    }
  }

  /** Reserves bytes without clearing them, padded to whole vectors. @internal */
  allocate(byteCount: number): number {
    const pointer = this.top;
    const top = pointer + Math.ceil(byteCount / ALIGNMENT) * ALIGNMENT;
    if (top > LIMITS.expertBytes) {
      throw new SemroleError(
        'LIMIT_EXCEEDED',
        `one network needs more than ${LIMITS.expertBytes / 2 ** 30} GiB`,
        'use smaller layers, or keep fewer rare features',
      );
    }
    // Kernels may read a few vectors past the last value.
    if (top + ALIGNMENT > this.bytes.length) {
      // Each growth can set off a full garbage collection, so there should be few.
      const spare = Math.max(64 * PAGE_BYTES, top / 2);
      const wanted = Math.min(top + spare, LIMITS.expertBytes + ALIGNMENT);
      this.memory.grow(Math.ceil((wanted - this.bytes.length) / PAGE_BYTES));
      this.bytes = new Uint8Array(this.memory.buffer);
      this.integers = new Int32Array(this.memory.buffer);
    }
    this.top = top;
    return pointer;
  }

  /** Copies an array in, and returns its address. @internal */
  copyIn(values: ArrayBufferView): number {
    const pointer = this.allocate(values.byteLength);
    this.bytes.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), pointer);
    return pointer;
  }

  /** The same without asking for `buffer`, which makes V8 move a small array off its heap. @internal */
  copyIntegersIn(values: Int32Array): number {
    const pointer = this.allocate(values.byteLength);
    this.integers.set(values, pointer >>> 2);
    return pointer;
  }
}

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

  /** The left and the right half of the columns. */
  halves(): [Matrix, Matrix] {
    const half = this.columns / 2;
    return [this.columnRange(0, half), this.columnRange(half, this.columns)];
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
