import type { Encoding, Tensors } from '@semrole/core';
import type { EngineChoice } from '../engine-choice.js';
import { Embedder } from '../transformer/embedder.js';
import { Graph } from './graph.js';
import { layersInputs, layersModel } from './layers.js';
import { product, type Arithmetic } from './products.js';
import { openSession } from './runtime.js';

/** A transformer whose layers ONNX Runtime runs. No result depends on its batch. */
export interface OnnxEncoder {
  encode(sentences: readonly (readonly string[])[]): Promise<Encoding[]>;
  /** Frees the native copy of the weights now, and not at some later garbage collection. */
  close(): Promise<void>;
}

/** Tries the largest products that there can be, to see whether this processor clips them. */
export async function exactArithmetic(): Promise<Arithmetic> {
  const size = 64;
  const weights = {
    bytes: new Int8Array(size * size).fill(127),
    scales: new Float32Array(size).fill(1),
  };
  const graph = new Graph('probe');
  graph.output(product(graph, 'signed', graph.input('x', 'Float32Array'), weights));
  const session = await openSession(graph.toModel());
  const sums = await session.run({ x: [new Float32Array(size * size).fill(127), [1, size, size]] });
  await session.close();
  return sums.every((sum) => sum === size * 127 * 127) ? 'signed' : 'unsigned';
}

export async function openWithArithmetic(
  tensors: Tensors,
  arithmetic: Arithmetic,
  device?: EngineChoice['device'],
): Promise<OnnxEncoder> {
  const embedder = new Embedder(tensors);
  const session = await openSession(layersModel(tensors, arithmetic), device);
  return {
    async encode(sentences) {
      const encodings = embedder.blankEncodings(sentences);
      for (const run of embedder.runs(encodings)) run.keep(await session.run(layersInputs(run)));
      return encodings;
    },
    close: () => session.close(),
  };
}

/** Builds a graph from the tensors that a `TransformerEncoder` takes, and loads it. */
export async function openOnnxEncoder(
  tensors: Tensors,
  { device }: Pick<EngineChoice, 'device'> = {},
): Promise<OnnxEncoder> {
  const arithmetic = device === 'cuda' ? 'floats' : await exactArithmetic();
  return openWithArithmetic(tensors, arithmetic, device);
}
