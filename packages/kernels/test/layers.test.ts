import { describe, expect, it } from '@jest/globals';
import { Random } from '@semrole/core';
import {
  AdamW,
  addDropped,
  addProduct,
  gatherRows,
  gelu,
  leakyRectify,
  leakyRectifyBackward,
  lstmStep,
  lstmStepBackward,
  normaliseRows,
  scatterRows,
  softmax,
  Workspace,
} from '@semrole/kernels';
import { expectClose, randomMatrix, rowsOf, sum, tabulate, type Rows } from './plain-loops.js';

const workspace = new Workspace();
const random = new Random(1);
const matrix = (rows: number, columns: number) => randomMatrix(workspace, random, rows, columns);

describe('softmax', () => {
  it.each([1, 2, 3, 4, 5, 63])('normalises rows of %i large scores, in place', (columns) => {
    const x = matrix(3, columns);
    x.data.set(x.data.map((value) => 500 + 8 * value));
    const weights = rowsOf(x).map((row) => row.map((value) => Math.exp(value - 500)));
    softmax(x, x);
    const total = (i: number) => sum(columns, (j) => weights[i][j]);
    expectClose(
      x,
      tabulate(3, columns, (i, j) => weights[i][j] / total(i)),
    );
  });

  it('never gives zero, so that logarithms are finite', () => {
    const x = workspace.matrix(1, 2, [0, -1e6]);
    softmax(x, x);
    expect(x.data[1]).toBeGreaterThan(0);
    expect(x.data[1]).toBeLessThan(1e-30);
  });
});

it('leaks negative values and their gradients', () => {
  const y = workspace.matrix(1, 5, [-2, 3, 0, -10, -1]);
  const dY = workspace.matrix(1, 5, [1, -1, 1, -4, 2]);
  leakyRectify(y, 0.5);
  leakyRectifyBackward(dY, y, 0.5);
  expect(rowsOf(y)).toEqual([[-1, 3, 0, -5, -0.5]]);
  expect(rowsOf(dY)).toEqual([[0.5, -1, 1, -2, 1]]);
});

describe('rows', () => {
  const ids = Int32Array.of(1, -1, 1);

  it('gathers and scatters, passing over negative ids', () => {
    const table = workspace.matrix(2, 2, [1, 2, 3, 4]);
    const out = workspace.matrix(3, 2, [1, 1, 1, 1, 1, 1]);
    gatherRows(out, table, ids, 2);
    expect([...out.data]).toEqual([7, 9, 1, 1, 7, 9]);
    scatterRows(table, out, ids);
    expect([...table.data]).toEqual([1, 2, 17, 22]);
  });

  it('adds a product to a range of columns alone', () => {
    const [out, a, b] = [matrix(3, 9), matrix(3, 7), matrix(3, 7)];
    const [before, left, right] = [out, a, b].map(rowsOf);
    addProduct(out.columnRange(0, 7), a, b);
    const expected = tabulate(
      3,
      9,
      (i, j) => before[i][j] + (j < 7 ? left[i][j] * right[i][j] : 0),
    );
    expectClose(out, expected);
  });

  it('drops the stated share, with one mask for one seed and salt', () => {
    const ones = workspace.matrix(3, 4001, new Array(3 * 4001).fill(1));
    const [[first, again, other], [salted]] = [0, 77_777].map((salt) => {
      const out = workspace.matrix(3, 4001);
      addDropped(out, ones, { rate: 0.2, seeds: Int32Array.of(9, 9, 123_456_789), salt });
      return rowsOf(out);
    });
    expect(new Set(first)).toEqual(new Set([0, 1.25]));
    expect(sum(4001, (j) => first[j]) / 4001).toBeCloseTo(1, 1);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
    expect(salted).not.toEqual(first);
  });
});

describe('an LSTM step', () => {
  const [rows, width] = [3, 8];
  const sigmoid = (value: number) => 1 / (1 + Math.exp(-value));

  function plainStep(gates: Rows, previous: Rows) {
    const cells = tabulate(rows, width, (i, j) => {
      const kept = sigmoid(gates[i][width + j]) * (previous[i]?.[j] ?? 0);
      return kept + sigmoid(gates[i][j]) * Math.tanh(gates[i][3 * width + j]);
    });
    const hidden = tabulate(
      rows,
      width,
      (i, j) => sigmoid(gates[i][2 * width + j]) * Math.tanh(cells[i][j]),
    );
    return { cells, hidden };
  }

  it('follows the formula, and has its numeric gradients', () => {
    const step = {
      gates: matrix(rows, 4 * width),
      cells: matrix(rows, width),
      previous: matrix(rows - 1, width),
    };
    step.gates.data.set([-40, 40, 5, -4.9], 3 * width);
    const [gates, previous] = [rowsOf(step.gates), rowsOf(step.previous)];
    const hidden = matrix(rows, width);
    lstmStep(hidden, step);
    expectClose(hidden, plainStep(gates, previous).hidden, 2e-4);
    expectClose(step.cells, plainStep(gates, previous).cells, 2e-4);

    const [dHidden, dCells] = [matrix(rows, width), matrix(rows, width)];
    const [hiddenWeights, cellWeights] = [dHidden, dCells].map((weights) => rowsOf(weights).flat());
    const loss = () => {
      const result = plainStep(gates, previous);
      const [outputs, cells] = [result.hidden.flat(), result.cells.flat()];
      return sum(
        rows * width,
        (at) => hiddenWeights[at] * outputs[at] + cellWeights[at] * cells[at],
      );
    };
    const slopes = (inputs: Rows) =>
      tabulate(inputs.length, inputs[0].length, (i, j) => {
        const before = loss();
        inputs[i][j] += 1e-6;
        return (loss() - before) / 1e-6;
      });
    lstmStepBackward(dHidden, dCells, step);
    expectClose(step.gates, slopes(gates), 1e-3);
    expectClose(dCells.rowRange(0, rows - 1), slopes(previous), 1e-3);
  });
});

it('AdamW follows the published update', () => {
  const optimiser = new AdamW(matrix(1, 7));
  const [weights] = rowsOf(optimiser.weights);
  const [means, squares] = tabulate(2, 7, () => 0);
  for (let count = 1; count <= 4; count++) {
    random.fill(optimiser.gradient.data, 1);
    const [gradient] = rowsOf(optimiser.gradient);
    expect(optimiser.squaredGradientNorm()).toBeCloseTo(Math.hypot(...gradient) ** 2, 4);
    optimiser.step({ count, rate: 0.1, weightDecay: 0.5, gradientScale: 0.25 });
    gradient.forEach((value, j) => {
      means[j] = 0.9 * means[j] + 0.1 * (value / 4);
      squares[j] = 0.95 * squares[j] + 0.05 * (value / 4) ** 2;
      const direction = means[j] / (1 - 0.9 ** count) / Math.sqrt(squares[j] / (1 - 0.95 ** count));
      weights[j] -= 0.1 * (direction + 0.5 * weights[j]);
    });
    expectClose(optimiser.weights, [weights]);
    expect(optimiser.squaredGradientNorm()).toBe(0);
  }
});

describe("a transformer's layers", () => {
  /** Φ by Simpson's rule. */
  function normalShare(x: number) {
    const density = (at: number) => Math.exp(-(((at * x) / 400) ** 2) / 2) / Math.sqrt(2 * Math.PI);
    const thirds = sum(
      200,
      (at) => density(2 * at) + 4 * density(2 * at + 1) + density(2 * at + 2),
    );
    return 0.5 + (thirds * x) / 1200;
  }

  it('gelu is x · Φ(x), also far from zero', () => {
    const values = [-60, -9, 9, 60, ...Array.from({ length: 101 }, (_, at) => at / 10 - 5)];
    const x = workspace.matrix(1, values.length, values);
    gelu(x);
    values.forEach((value, at) => {
      const error = Math.abs(x.data[at] - value * normalShare(value));
      expect(error).toBeLessThan(1e-4 * Math.max(1, Math.abs(value)));
    });
  });

  it.each([2, 5, 16])('normaliseRows standardises %i columns, and leaves the rest', (columns) => {
    const [wide, gain, bias] = [matrix(3, columns + 1), matrix(1, columns), matrix(1, columns)];
    const before = rowsOf(wide);
    normaliseRows(wide.columnRange(0, columns), gain, bias, 0.01);
    const expected = tabulate(3, columns + 1, (i, j) => {
      if (j === columns) return before[i][j];
      const mean = sum(columns, (at) => before[i][at]) / columns;
      const variance = sum(columns, (at) => (before[i][at] - mean) ** 2) / columns;
      return (gain.data[j] * (before[i][j] - mean)) / Math.sqrt(variance + 0.01) + bias.data[j];
    });
    expectClose(wide, expected);
  });
});
