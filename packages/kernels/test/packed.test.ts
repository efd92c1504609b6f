import { describe, expect, it } from '@jest/globals';
import { quantisedTensors, Random, readMatrix } from '@semrole/core';
import { multiplyPacked, PackedLines, Workspace } from '@semrole/kernels';
import { StoredWeights, StreamedWeights } from '@semrole/kernels/layers';
import { expectClose, randomMatrix, rowsOf, sum, tabulate } from './plain-loops.js';

const SHAPES = [
  [1, 1, 1],
  [2, 3, 5],
  [3, 8, 8],
  [7, 13, 21],
  [37, 22, 16],
  [6, 5, 530],
  [0, 4, 4],
  [4, 4, 0],
];

describe('multiplyPacked', () => {
  it.each(SHAPES)('adds the %i × %i product of depth %i, from rows or columns', (m, n, depth) => {
    const workspace = new Workspace();
    const random = new Random(m + n + depth);
    const inner = (rows: number, columns: number) =>
      randomMatrix(workspace, random, rows, columns + 3).columnRange(1, columns + 1);
    const [a, b] = [inner(m, depth), inner(depth, n)];
    const [left, right] = [rowsOf(a), rowsOf(b)];
    const whole = randomMatrix(workspace, random, m, n + 2);
    const before = rowsOf(whole);

    multiplyPacked(whole.columnRange(0, n), PackedLines.ofRows(a), PackedLines.ofColumns(b));

    const product = (i: number, j: number) => sum(depth, (p) => left[i][p] * right[p][j]);
    const expected = tabulate(m, n + 2, (i, j) => before[i][j] + (j < n ? product(i, j) : 0));
    expectClose(whole, expected, 0.002 * Math.sqrt(depth));
  });

  it('does not overflow when every term is as large as can be', () => {
    const workspace = new Workspace();
    const ones = PackedLines.ofRows(workspace.matrix(4, 3000, new Array(12_000).fill(1)));
    const out = workspace.matrix(4, 4);
    multiplyPacked(out, ones, ones);
    expectClose(
      out,
      tabulate(4, 4, () => 3000),
      0.01,
    );
  });

  it('holds eight-bit weights exactly, and rows of zeros', () => {
    const workspace = new Workspace();
    const values = new Float32Array(5 * 9);
    new Random(1).fill(values.subarray(9), 1);
    const weights = workspace.matrix(5, 9, readMatrix(quantisedTensors('w', values, 9), 'w'));
    const identity = workspace.matrix(9, 9, tabulate(9, 9, (i, j) => +(i === j)).flat());
    const out = workspace.matrix(5, 9);
    multiplyPacked(out, PackedLines.ofRows(weights), PackedLines.ofRows(identity));
    expectClose(out, rowsOf(weights), 1e-6);
  });

  it('gives a row the same bits alone and in a batch', () => {
    const workspace = new Workspace();
    const random = new Random(2);
    const a = randomMatrix(workspace, random, 11, 600);
    const b = PackedLines.ofRows(randomMatrix(workspace, random, 19, 600));
    const [together, alone] = [workspace.matrix(11, 19), workspace.matrix(11, 19)];
    multiplyPacked(together, PackedLines.ofRows(a), b);
    for (let row = 0; row < 11; row++) {
      multiplyPacked(alone.rowRange(row, row + 1), PackedLines.ofRows(a.rowRange(row, row + 1)), b);
    }
    expect(rowsOf(alone)).toEqual(rowsOf(together));
  });

  it('refuses operands that do not fit', () => {
    const workspace = new Workspace();
    const [a, b] = [3, 4].map((depth) => PackedLines.ofRows(workspace.matrix(2, depth)));
    expect(() => multiplyPacked(workspace.matrix(2, 2), a, b)).toThrow(RangeError);
  });
});

it.each([
  [11, 24],
  [150, 520],
  [5, 9],
])('%i × %i eight-bit weights, kept or streamed, give the bits of their floats', (lines, depth) => {
  const [workspace, random] = [new Workspace(), new Random(1)];
  const floats = randomMatrix(workspace, random, lines, depth).data.slice();
  const tensors = quantisedTensors('w', floats, depth);
  const x = randomMatrix(workspace, random, 5, depth);
  const expected = workspace.matrix(5, lines);
  const weights = workspace.matrix(lines, depth, readMatrix(tensors, 'w'));
  multiplyPacked(expected, PackedLines.ofRows(x), PackedLines.ofRows(weights));
  for (const Kind of [StoredWeights, StreamedWeights]) {
    const out = workspace.matrix(5, lines);
    new Kind(workspace, tensors).linear('w', depth, lines).forward(out, x);
    expect(rowsOf(out)).toEqual(rowsOf(expected));
  }
});
