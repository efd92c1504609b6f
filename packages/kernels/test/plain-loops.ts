import { expect } from '@jest/globals';
import type { Random } from '@semrole/core';
import type { Matrix, Workspace } from '@semrole/kernels';

export type Rows = number[][];

export function randomMatrix(workspace: Workspace, random: Random, rows: number, columns: number) {
  const matrix = workspace.matrix(rows, columns);
  random.fill(matrix.data, 1);
  return matrix;
}

export function tabulate(rows: number, columns: number, at: (i: number, j: number) => number) {
  return Array.from({ length: rows }, (_, i) =>
    Array.from({ length: columns }, (_, j) => at(i, j)),
  );
}

export function rowsOf({ data, rows, columns, stride }: Matrix): Rows {
  return tabulate(rows, columns, (i, j) => data[i * stride + j]);
}

export function sum(count: number, term: (index: number) => number) {
  let total = 0;
  for (let index = 0; index < count; index++) total += term(index);
  return total;
}

export function expectClose(matrix: Matrix, expected: Rows, tolerance = 1e-5) {
  const wanted = expected.flat();
  const actual = rowsOf(matrix).flat();
  expect(actual).toHaveLength(wanted.length);
  const misses = actual.filter((value, index) => !(Math.abs(value - wanted[index]) <= tolerance));
  expect(misses).toEqual([]);
}
