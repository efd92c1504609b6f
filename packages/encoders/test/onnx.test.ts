import { describe, expect, test } from '@jest/globals';
import type { Tensors } from '@semrole/core';
import { TransformerEncoder } from '@semrole/encoders';
import { openOnnxEncoder } from '@semrole/encoders/onnx';
import { describeWithOnnx } from '../../../test/support/onnx.js';
import { Graph } from '../src/onnx/graph.js';
import { exactArithmetic, openWithArithmetic } from '../src/onnx/onnx-encoder.js';
import { AFTER_GELU, product, type Arithmetic, type Levels } from '../src/onnx/products.js';
import { openSession } from '../src/onnx/runtime.js';
import {
  MIXED_LENGTHS,
  relativeError,
  toySentences,
  toyTransformer,
} from './support/toy-transformer.js';

const SENTENCES = toySentences(MIXED_LENGTHS);

async function worstErrorAgainstWasm(tensors: Tensors, arithmetic: Arithmetic): Promise<number> {
  const expected = new TransformerEncoder(tensors).encode(SENTENCES);
  const actual = await (await openWithArithmetic(tensors, arithmetic)).encode(SENTENCES);
  expect(actual.map(({ words }) => words)).toEqual(SENTENCES);
  return Math.max(...actual.map(({ states }, at) => relativeError(states, expected[at].states)));
}

async function multiply(arithmetic: Arithmetic, x: number[][], w: number[][], levels?: Levels) {
  const graph = new Graph('test');
  const weights = { bytes: Int8Array.from(w.flat()), scales: new Float32Array(w.length).fill(1) };
  graph.output(product(graph, arithmetic, graph.input('x', 'Float32Array'), weights, levels));
  const session = await openSession(graph.toModel());
  return [...(await session.run({ x: [Float32Array.from(x.flat()), [1, x.length, x[0].length]] }))];
}

function plainProduct(x: number[][], w: number[][]): number[] {
  return x.flatMap((row) =>
    w.map((line) => row.reduce((sum, each, at) => sum + each * line[at], 0)),
  );
}

describeWithOnnx('the ONNX engine', () => {
  describe.each([
    ["this processor's arithmetic", exactArithmetic],
    ['that of x86 without VNNI', async (): Promise<Arithmetic> => 'unsigned'],
    ["a GPU's, on the processor", async (): Promise<Arithmetic> => 'floats'],
  ])('with %s', (_, choose) => {
    test("states are close to WebAssembly's", async () => {
      expect(await worstErrorAgainstWasm(toyTransformer(), await choose())).toBeLessThan(0.015);
    });

    test('a sentence has the same bits alone, in a batch, and in another order', async () => {
      const encoder = await openWithArithmetic(toyTransformer(), await choose());
      const together = await encoder.encode(SENTENCES);
      const alone = await Promise.all(SENTENCES.map((words) => encoder.encode([words])));
      expect(alone.flat()).toEqual(together);
      expect((await encoder.encode(SENTENCES.toReversed())).reverse()).toEqual(together);
    });

    test('the largest bytes are multiplied exactly', async () => {
      const patterns = [[127], [-127], [127, -127], [127, 127, -127, -127], [0]];
      const rows = patterns.map((each) =>
        Array.from({ length: 512 }, (_, at) => each[at % each.length]),
      );
      const sums = await multiply(await choose(), rows, rows);
      expect(sums.map((sum) => sum + 0)).toEqual(plainProduct(rows, rows));
    });

    test('each row has its own scale, however huge or tiny its neighbours', async () => {
      const w = [[127, -3, 50, 8]];
      const x = [1e30, 1, 1e-12].map((size) => [size, -size, size / 127, 0]);
      const sums = await multiply(await choose(), x, w);
      plainProduct(x, w).forEach((sum, row) => expect(sums[row] / sum).toBeCloseTo(1, 5));
    });

    test("GELU's least value is not clipped, in a row of small values or of large ones", async () => {
      const x = [0, 0.01, 2.5, 30].map((largest) => [-0.1699, largest]);
      const sums = await multiply(await choose(), x, [[1, 0]], AFTER_GELU);
      sums.forEach((sum, row) =>
        expect(Math.abs(sum + 0.1699)).toBeLessThan(row < 3 ? 0.006 : 0.063),
      );
    });
  });

  test('weights that were stored as floats are taken too', async () => {
    const tensors = toyTransformer({ isFloat: true });
    expect(await worstErrorAgainstWasm(tensors, await exactArithmetic())).toBeLessThan(0.02);
  });

  test.each([
    ['a layer of zeros', (name: string, value: number) => (/\.0\./.test(name) ? 0 : value)],
    [
      'weights all at their limit',
      (name: string, value: number) => (/(up|down)$/.test(name) ? Math.sign(value) : value),
    ],
    [
      'huge activations',
      (name: string, value: number) => (/\.up$/.test(name) ? 1e6 * value : value),
    ],
  ])('%s gives the states that WebAssembly does', async (_, change) => {
    const tensors = toyTransformer({ change });
    expect(await worstErrorAgainstWasm(tensors, await exactArithmetic())).toBeLessThan(0.03);
  });

  test('a tensor of the wrong shape is a bad model', async () => {
    const tensors = toyTransformer();
    tensors['layers.1.up'] = tensors['layers.1.down'];
    await expect(openOnnxEncoder(tensors)).rejects.toMatchObject({
      code: 'BAD_MODEL',
      message: expect.stringContaining('"layers.1.up" is 32 × 72, not 72 × 32'),
    });
  });

  test('a GPU gives the same states, or else an error that says what it needs', async () => {
    const tensors = toyTransformer();
    const encoder = await openOnnxEncoder(tensors, { device: 'cuda' }).catch((error) => {
      expect(error).toMatchObject({
        code: 'ENGINE_UNAVAILABLE',
        message: expect.stringMatching(/cannot run the encoder on cuda.*CUDA and cuDNN/),
      });
    });
    if (!encoder) return;
    const [expected] = new TransformerEncoder(tensors).encode(SENTENCES);
    const [actual] = await encoder.encode(SENTENCES);
    expect(relativeError(actual.states, expected.states)).toBeLessThan(0.015);
  });
});
