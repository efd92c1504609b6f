import { createRequire } from 'node:module';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { Random } from '@semrole/core';
import { wasmEngine, Workspace, type Engine } from '@semrole/kernels';
import { loadTfjsEngine } from '@semrole/kernels/tfjs';
import { describeWithTfjs } from '../../../test/support/tfjs.js';
import { expectClose, randomMatrix, rowsOf, sum, tabulate } from './plain-loops.js';

const PRODUCTS = ['multiply', 'multiplyTransposedA', 'multiplyTransposedB'] as const;
type Product = (typeof PRODUCTS)[number];
type Shape = [rows: number, inner: number, columns: number];

/** Empty, smaller than a register block, on its edges, and deeper than one pass. */
const SHAPES: Shape[] = [0, 1, 3, 4, 9].flatMap((rows) =>
  [0, 1, 7, 16, 197].flatMap((inner) =>
    [0, 1, 5, 8, 21].map((columns): Shape => [rows, inner, columns]),
  ),
);

/** Random operands, each with `margin` columns of other values on either side. */
function operands(product: Product, [rows, inner, columns]: Shape, margin = 0) {
  const workspace = new Workspace();
  const random = new Random(rows + inner + columns);
  const draw = (height: number, width: number) =>
    randomMatrix(workspace, random, height, width + 2 * margin).columnRange(margin, margin + width);
  const whole = randomMatrix(workspace, random, rows, columns + 2 * margin);
  return {
    whole,
    out: whole.columnRange(margin, margin + columns),
    a: product === 'multiplyTransposedA' ? draw(inner, rows) : draw(rows, inner),
    b: product === 'multiplyTransposedB' ? draw(columns, inner) : draw(inner, columns),
  };
}

function testProducts(engine: () => Engine) {
  describe.each(PRODUCTS)('%s', (product) => {
    test.each([0, 3])('adds what plain loops give, and keeps %i columns beside it', (margin) => {
      for (const shape of SHAPES) {
        const { whole, out, a, b } = operands(product, shape, margin);
        const [before, left, right] = [whole, a, b].map(rowsOf);
        const term = (i: number, k: number, j: number) =>
          (product === 'multiplyTransposedA' ? left[k][i] : left[i][k]) *
          (product === 'multiplyTransposedB' ? right[j][k] : right[k][j]);
        const expected = tabulate(whole.rows, whole.columns, (i, j) => {
          const isInside = j >= margin && j < margin + out.columns;
          return before[i][j] + (isInside ? sum(shape[1], (k) => term(i, k, j - margin)) : 0);
        });
        engine()[product](out, a, b);
        expectClose(whole, expected, 1e-4);
      }
    });

    test('refuses a result of the wrong shape', () => {
      const { out, a, b } = operands(product, [3, 4, 5]);
      expect(() => engine()[product](out.rowRange(0, 2), a, b)).toThrow(RangeError);
    });
  });
}

describe('the wasm engine', () => {
  testProducts(() => wasmEngine);

  test.each(['multiply', 'multiplyTransposedB'] as const)(
    '%s gives a row the same bits alone as in a batch',
    (product) => {
      const batch = operands(product, [11, 203, 23]);
      wasmEngine[product](batch.out, batch.a, batch.b);
      const { out, a, b } = operands(product, [11, 203, 23]);
      for (let row = 0; row < out.rows; row++) {
        wasmEngine[product](out.rowRange(row, row + 1), a.rowRange(row, row + 1), b);
      }
      expect(rowsOf(out)).toEqual(rowsOf(batch.out));
    },
  );
});

describeWithTfjs('the tfjs engine', () => {
  let engine: Engine;
  beforeAll(async () => {
    engine = await loadTfjsEngine();
  });

  testProducts(() => engine);

  test.each(PRODUCTS)('%s agrees with the wasm engine on a layer of real size', (product) => {
    const [tfjs, wasm] = [engine, wasmEngine].map((each) => {
      const { out, a, b } = operands(product, [64, 100, 300]);
      each[product](out, a, b);
      return out;
    });
    expectClose(tfjs, rowsOf(wasm), 1e-4);
  });

  test('runs on libtensorflow, and leaves no tensor behind even after an error', () => {
    const tf = createRequire(import.meta.url)('@tensorflow/tfjs-node');
    const { out, a, b } = operands('multiply', [3, 4, 5], 2);
    const { numTensors } = tf.memory();
    engine.multiply(out, a, b);
    expect(() => engine.multiply(out, b, a)).toThrow('Matrix size-incompatible');
    expect(tf.memory().numTensors).toBe(numTensors);
    expect(tf.getBackend()).toBe('tensorflow');
  });
});
