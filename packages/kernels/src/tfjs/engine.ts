import { addRow, addScaled } from '../elementwise.js';
import type { Engine } from '../engine.js';
import type { Matrix } from '../workspace.js';
import { importTfjs, type Tfjs } from './import-tfjs.js';

/** The values without the gaps that a range of columns has between its rows. */
function packedValues({ data, rows, columns, stride }: Matrix): Float32Array {
  if (stride === columns) return data;
  const values = new Float32Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    values.set(data.subarray(row * stride, row * stride + columns), row * columns);
  }
  return values;
}

function addValues(out: Matrix, values: ArrayLike<number>): void {
  const { workspace, rows, columns, stride } = out;
  workspace.scoped(() => {
    const addend = workspace.matrix(rows, columns, values);
    if (stride === columns) return addScaled(out, addend);
    for (let row = 0; row < rows; row++) {
      addRow(out.rowRange(row, row + 1), addend.rowRange(row, row + 1));
    }
  });
}

function productOn(tf: Tfjs, { transposeA = false, transposeB = false }): Engine['multiply'] {
  return (out, a, b) =>
    tf.tidy(() => {
      const [left, right] = [a, b].map((x) => tf.tensor2d(packedValues(x), [x.rows, x.columns]));
      const product = tf.matMul(left, right, transposeA, transposeB);
      const [rows, columns] = product.shape;
      if (rows !== out.rows || columns !== out.columns) {
        throw new RangeError(
          `the product is ${rows} × ${columns}, not ${out.rows} × ${out.columns}`,
        );
      }
      addValues(out, product.dataSync());
    });
}

/**
 * Matrix products on libtensorflow, through the optional peer `@tensorflow/tfjs-node`. Operands are
 * copied there and back, which pays off on large batches. Throws ENGINE_UNAVAILABLE without it.
 * Load it on the main thread before any worker: only that thread can silence the library's banner.
 */
export async function loadTfjsEngine(): Promise<Engine> {
  const tf = await importTfjs();
  return {
    name: 'tfjs',
    multiply: productOn(tf, {}),
    multiplyTransposedA: productOn(tf, { transposeA: true }),
    multiplyTransposedB: productOn(tf, { transposeB: true }),
  };
}
