import { readMatrix, requireTensor, type Tensors } from '@semrole/core';

/** The rows of a stored matrix. They may be views of it, so change only copies. */
export function rowsOf(tensors: Tensors, name: string): Float32Array[] {
  const [length, columns] = requireTensor(tensors, name).shape;
  const values = readMatrix(tensors, name);
  return Array.from({ length }, (_, row) => values.subarray(row * columns, (row + 1) * columns));
}

export function joinRows(rows: readonly Float32Array[]): Float32Array {
  const values = new Float32Array(rows.length * rows[0].length);
  rows.forEach((row, at) => values.set(row, at * row.length));
  return values;
}

/** sum += scale · row. Returns the sum. */
export function addTo(sum: Float32Array, row: Float32Array, scale: number = 1): Float32Array {
  for (let at = 0; at < sum.length; at++) sum[at] += scale * row[at];
  return sum;
}
