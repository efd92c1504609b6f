import { requireTensor, type Tensors } from '@semrole/core';
import type { Matrix, Workspace } from './workspace.js';

/** Lists of table rows: bag i is `ids` from `offsets[i]` up to `offsets[i + 1]`. */
export interface Bags {
  ids: Int32Array;
  offsets: Int32Array;
}

/** A read-only table at eight bits a value, with one scale a row. */
export class QuantisedTable {
  readonly rows: number;
  readonly columns: number;
  /** @internal */
  readonly pointer: number;
  /** @internal */
  readonly scales: number;

  /** Copies in the matrix that core's `quantisedTensors` stored under `name`. */
  constructor(workspace: Workspace, tensors: Tensors, name: string) {
    const { shape, data } = requireTensor(tensors, name);
    [this.rows, this.columns] = shape;
    this.pointer = workspace.copyIn(data);
    this.scales = workspace.copyIn(requireTensor(tensors, `${name}:scales`).data);
  }
}

/** Adds the table's rows in bag i to row i of `out`, which is not a range of columns. */
export function gatherSum(out: Matrix, table: Matrix | QuantisedTable, bags: Bags): void {
  const { workspace, pointer, rows, columns } = out;
  const { kernels } = workspace;
  workspace.scoped(() => {
    const ids = workspace.copyIntegersIn(bags.ids);
    const offsets = workspace.copyIntegersIn(bags.offsets);
    if (table instanceof QuantisedTable) {
      kernels.gatherSumQuantised(pointer, table.pointer, table.scales, columns, ids, offsets, rows);
    } else kernels.gatherSum(pointer, table.pointer, columns, ids, offsets, rows);
  });
}
