import { requireTensor, SemroleError, type TensorData, type Tensors } from '@semrole/core';
import {
  addRow,
  gatherSum,
  multiplyPacked,
  PackedLines,
  QuantisedTable,
  type Matrix,
  type Workspace,
} from '../index.js';
import { Variable } from './variable.js';

/** A matrix W of outputs × inputs. */
export interface Linear {
  readonly outputs: number;
  /** y += x · Wᵀ */
  forward(y: Matrix, x: Matrix): void;
  /** Absent when the weights are frozen. */
  readonly learning?: {
    addInputGradient(dX: Matrix, dY: Matrix): void;
    addWeightGradient(dY: Matrix, x: Matrix): void;
  };
}

export interface Dense {
  linear: Linear;
  bias: Variable;
}

/** Where layers get their weights. `gain` and `deviation` say how large new ones start. */
export interface Weights {
  linear(name: string, inputs: number, outputs: number, gain?: number): Linear;
  table(name: string, rows: number, columns: number, deviation?: number): Variable;
  /** A frozen table that was stored at eight bits a value, and can stay so. */
  frozenTable?(name: string, rows: number, columns: number): QuantisedTable | undefined;
}

/** The gain of a layer that gives scores, so that training starts from nearly even odds. */
export const SCORE_GAIN = 0.1;

export function denseLayer(
  weights: Weights,
  name: string,
  inputs: number,
  outputs: number,
  gain?: number,
): Dense {
  return {
    linear: weights.linear(name, inputs, outputs, gain),
    bias: weights.table(`${name}.bias`, 1, outputs),
  };
}

/** y[i][j] += (row i of x) · (line j), in integers. */
export function multiplyByLines(y: Matrix, x: Matrix, lines: PackedLines): void {
  y.workspace.scoped(() => multiplyPacked(y, PackedLines.ofRows(x), lines));
}

/** x · Wᵀ + b, added to `y` if one is given, for a layer that is not learning. */
export function applyDense({ linear, bias }: Dense, x: Matrix, y?: Matrix): Matrix {
  if (y) addRow(y, bias.value);
  const out = y ?? x.workspace.filled(x.rows, bias.value);
  linear.forward(out, x);
  return out;
}

/** The values of a stored matrix, which must have this shape. */
export function requireMatrix(
  tensors: Tensors,
  name: string,
  rows: number,
  columns: number,
): TensorData {
  const { shape, data } = requireTensor(tensors, name);
  if (shape[0] === rows && shape[1] === columns) return data;
  throw new SemroleError(
    'BAD_MODEL',
    `the tensor "${name}" is ${shape.join(' × ')}, not ${rows} × ${columns}`,
    'copy the file again, or train it anew',
  );
}

/** The frozen weights of a saved network. */
export class StoredWeights implements Weights {
  constructor(
    protected readonly workspace: Workspace,
    private readonly tensors: Tensors,
  ) {}

  linear(name: string, inputs: number, outputs: number): Linear {
    const lines = new PackedLines(this.workspace, outputs, inputs);
    const stored = this.byteRows(name, inputs, outputs);
    if (stored) lines.setByteRows(stored.bytes, stored.scales);
    else this.workspace.scoped(() => lines.setRows(this.matrix(name, outputs, inputs)));
    return { outputs, forward: (y, x) => multiplyByLines(y, x, lines) };
  }

  table(name: string, rows: number, columns: number): Variable {
    return new Variable(this.matrix(name, rows, columns));
  }

  frozenTable(name: string, rows: number, columns: number): QuantisedTable | undefined {
    const isBytes = requireMatrix(this.tensors, name, rows, columns).BYTES_PER_ELEMENT === 1;
    return isBytes ? new QuantisedTable(this.workspace, this.tensors, name) : undefined;
  }

  /** A large table for `gatherSum`, left at eight bits a value if it was stored so. */
  rows(name: string): Matrix | QuantisedTable {
    const [rows, columns] = requireTensor(this.tensors, name).shape;
    return this.frozenTable(name, rows, columns) ?? this.matrix(name, rows, columns);
  }

  matrix(name: string, rows: number, columns: number): Matrix {
    const { workspace, tensors } = this;
    const data = requireMatrix(this.tensors, name, rows, columns);
    if (data.BYTES_PER_ELEMENT === 4) return workspace.matrix(rows, columns, data);
    const matrix = workspace.matrix(rows, columns);
    const offsets = new Int32Array(rows + 1).map((_, row) => row);
    const eachRow = { ids: offsets.subarray(0, rows), offsets };
    workspace.scoped(() =>
      gatherSum(matrix, new QuantisedTable(workspace, tensors, name), eachRow),
    );
    return matrix;
  }

  protected byteRows(
    name: string,
    inputs: number,
    outputs: number,
  ): { bytes: TensorData; scales: TensorData } | undefined {
    const bytes = requireMatrix(this.tensors, name, outputs, inputs);
    if (bytes.BYTES_PER_ELEMENT > 1 || inputs % 8 !== 0) return undefined;
    return { bytes, scales: requireTensor(this.tensors, `${name}:scales`).data };
  }
}

/** Few enough to stay in cache between their packing and their use. */
const STREAMED_LINES = 64;

/**
 * The same for a large network, whose matrices are packed bit by bit on every use. It holds no copy
 * of them, so threads that share the tensors share all of the weights.
 */
export class StreamedWeights extends StoredWeights {
  override linear(name: string, inputs: number, outputs: number): Linear {
    const stored = this.byteRows(name, inputs, outputs);
    if (!stored) return super.linear(name, inputs, outputs);
    const { workspace } = this;
    const multiply = (y: Matrix, rows: PackedLines, start: number, end: number): void => {
      const lines = new PackedLines(workspace, end - start, inputs).setByteRows(
        stored.bytes.subarray(start * inputs, end * inputs),
        stored.scales.subarray(start, end),
      );
      multiplyPacked(y.columnRange(start, end), rows, lines);
    };
    const forward = (y: Matrix, x: Matrix): void => {
      const rows = PackedLines.ofRows(x);
      for (let start = 0; start < outputs; start += STREAMED_LINES) {
        workspace.scoped(() => multiply(y, rows, start, Math.min(start + STREAMED_LINES, outputs)));
      }
    };
    return { outputs, forward: (y, x) => workspace.scoped(() => forward(y, x)) };
  }
}
