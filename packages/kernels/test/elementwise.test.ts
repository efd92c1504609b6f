import { describe, expect, test } from '@jest/globals';
import { Random } from '@semrole/core';
import { addRow, addScaled, rectify, rectifyBackward, sumRows, Workspace } from '@semrole/kernels';
import { expectClose, randomMatrix, rowsOf, sum, tabulate } from './plain-loops.js';

const workspace = new Workspace();
const random = new Random(1);
const draw = (rows: number, columns: number) => randomMatrix(workspace, random, rows, columns);

describe.each([1, 4, 7, 33])('with %i columns', (columns) => {
  test('addScaled', () => {
    const [out, x] = [draw(3, columns), draw(3, columns)];
    const [before, values] = [out, x].map(rowsOf);
    addScaled(out, x, -0.5);
    expectClose(
      out,
      tabulate(3, columns, (i, j) => before[i][j] - 0.5 * values[i][j]),
    );
  });

  test('addRow, into a range of columns', () => {
    const [whole, row] = [draw(3, columns + 2), draw(1, columns)];
    const before = rowsOf(whole);
    const padded = [0, ...row.data, 0];
    addRow(whole.columnRange(1, columns + 1), row);
    expectClose(
      whole,
      tabulate(3, columns + 2, (i, j) => before[i][j] + padded[j]),
    );
  });

  test('sumRows, from a range of columns', () => {
    const [out, x] = [draw(1, columns), draw(5, columns + 2).columnRange(1, columns + 1)];
    const [[before], values] = [out, x].map(rowsOf);
    sumRows(out, x);
    expectClose(out, [before.map((value, j) => value + sum(5, (i) => values[i][j]))]);
  });

  test('rectify', () => {
    const x = draw(3, columns);
    const before = rowsOf(x);
    rectify(x);
    expectClose(
      x,
      tabulate(3, columns, (i, j) => Math.max(before[i][j], 0)),
      0,
    );
  });

  test.each([0, 0.2])('rectifyBackward is the slope of rectify at dropout %d', (dropout) => {
    const [y, dY] = [draw(3, columns), draw(3, columns)];
    const [inputs, gradients] = [y, dY].map(rowsOf);
    rectify(y, dropout, 5);
    const outputs = rowsOf(y);
    rectifyBackward(dY, y, dropout);
    expectClose(
      dY,
      tabulate(3, columns, (i, j) => (gradients[i][j] * outputs[i][j]) / inputs[i][j]),
    );
  });
});

describe('dropout', () => {
  function dropFromOnes(dropout: number, seed: number) {
    const x = workspace.matrix(200, 201);
    x.data.fill(1);
    rectify(x, dropout, seed);
    return [...x.data];
  }
  const share = (values: number[], counts: (value: number, index: number) => boolean) =>
    values.filter(counts).length / values.length;

  test.each([0.1, 0.5, 0.9])('drops a share of %d and keeps the mean', (dropout) => {
    const values = dropFromOnes(dropout, 7);
    expect(share(values, (value) => value === 0)).toBeCloseTo(dropout, 2);
    const kept = [...new Set(values)].filter((value) => value !== 0);
    expect(kept).toEqual([expect.closeTo(1 / (1 - dropout), 4)]);
  });

  test('repeats with its seed, and is independent under another', () => {
    const values = dropFromOnes(0.5, 7);
    const agreement = (other: number[]) => share(other, (value, index) => value === values[index]);
    expect(agreement(dropFromOnes(0.5, 7))).toBe(1);
    expect(agreement(dropFromOnes(0.5, 8))).toBeCloseTo(0.5, 1);
  });
});
