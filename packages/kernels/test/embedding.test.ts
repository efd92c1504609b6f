import { describe, expect, test } from '@jest/globals';
import { quantisedTensors, Random } from '@semrole/core';
import {
  DenseAdagrad,
  gatherSum,
  QuantisedTable,
  SparseAdagrad,
  Workspace,
} from '@semrole/kernels';
import { expectClose, randomMatrix, rowsOf, sum, tabulate, type Rows } from './plain-loops.js';

const TABLE_ROWS = 6;
/** Row 2 repeats inside a bag and across bags, one bag is empty, and rows 1 and 4 are unused. */
const LISTS = [[2, 0, 2], [], [5], [3, 2, 0, 5]];
const BAGS = { ids: Int32Array.from(LISTS.flat()), offsets: Int32Array.of(0, 3, 3, 4, 8) };
const [INITIAL, RATE] = [0.1, 0.3];

const workspace = new Workspace();
const random = new Random(1);

/** Adagrad in plain loops: each call takes a step, and returns the weights. */
function plainAdagrad(weights: Rows) {
  const squares = weights.map((row) => row.map(() => INITIAL));
  return (gradient: Rows) =>
    tabulate(weights.length, weights[0].length, (i, j) => {
      squares[i][j] += gradient[i][j] ** 2;
      return (weights[i][j] -= (RATE * gradient[i][j]) / Math.sqrt(squares[i][j]));
    });
}

describe.each([1, 4, 7, 33])('with %i columns', (columns) => {
  const draw = (rows: number) => randomMatrix(workspace, random, rows, columns);

  function expectBagSums(table: Parameters<typeof gatherSum>[1], values: Rows, tolerance: number) {
    const out = draw(LISTS.length);
    const expected = rowsOf(out).map((row, bag) =>
      row.map((value, j) => value + sum(LISTS[bag].length, (k) => values[LISTS[bag][k]][j])),
    );
    gatherSum(out, table, BAGS);
    expectClose(out, expected, tolerance);
  }

  test('gatherSum adds the rows of each bag', () => {
    const table = draw(TABLE_ROWS);
    expectBagSums(table, rowsOf(table), 1e-5);
  });

  test('gatherSum of a quantised table is within half a step for each row', () => {
    const table = draw(TABLE_ROWS);
    const tensors = quantisedTensors('table', table.data, columns);
    const halfStep = Math.max(...table.data.map(Math.abs)) / 254;
    expectBagSums(new QuantisedTable(workspace, tensors, 'table'), rowsOf(table), 4 * halfStep);
  });

  test('dense Adagrad follows the formula and clears its gradient', () => {
    const optimiser = new DenseAdagrad(draw(3), INITIAL);
    const plainStep = plainAdagrad(rowsOf(optimiser.weights));
    for (let step = 0; step < 3; step++) {
      random.fill(optimiser.gradient.data, 1);
      const expected = plainStep(rowsOf(optimiser.gradient));
      optimiser.step(RATE);
      expectClose(optimiser.weights, expected);
      expect(new Set(optimiser.gradient.data)).toEqual(new Set([0]));
    }
  });

  test('sparse Adagrad sums the gradients of a repeated row before it steps', () => {
    const optimiser = new SparseAdagrad(draw(TABLE_ROWS), INITIAL);
    const plainStep = plainAdagrad(rowsOf(optimiser.weights));
    const uses = (row: number, bag: number) => LISTS[bag].filter((id) => id === row).length;
    for (let step = 0; step < 3; step++) {
      const dSums = draw(LISTS.length);
      const gradients = rowsOf(dSums);
      const gradient = tabulate(TABLE_ROWS, columns, (row, j) =>
        sum(LISTS.length, (bag) => uses(row, bag) * gradients[bag][j]),
      );
      optimiser.step(BAGS, dSums, RATE);
      expectClose(optimiser.weights, plainStep(gradient));
    }
  });
});
