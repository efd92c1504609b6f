import { quantisedTensors, readMatrix, requireTensor, type Tensors } from '@semrole/core';
import { requireMatrix } from '@semrole/kernels/layers';
import type { Run } from '../transformer/embedder.js';
import { settingsOf, type TransformerSettings } from '../transformer/settings.js';
import { Graph, type Value } from './graph.js';
import { AFTER_GELU, product, type Arithmetic, type ByteWeights } from './products.js';
import type { Inputs } from './runtime.js';

/** The layers of `wasm/layer.ts` as a graph. Sequences lie end to end, so nothing is padded. */
class LayerGraph {
  readonly graph = new Graph('encoder');
  private readonly settings: TransformerSettings;
  private readonly lengths = this.graph.input('lengths', 'BigInt64Array');
  private readonly asking = this.graph.input('asking', 'BigInt64Array');

  constructor(
    private readonly tensors: Tensors,
    private readonly arithmetic: Arithmetic,
  ) {
    const { layers } = (this.settings = settingsOf(tensors));
    let states = this.graph.input('embedded', 'Float32Array');
    for (let depth = 0; depth < layers; depth++) {
      states = this.layer(`layers.${depth}`, states, depth === layers - 1);
    }
    this.graph.output(states);
  }

  private layer(name: string, x: Value, isLast: boolean): Value {
    const { graph, arithmetic } = this;
    const { width, inner } = this.settings;
    const wanted = (rows: Value): Value =>
      isLast ? graph.apply('Gather', [rows, this.asking], { axis: 1 }) : rows;
    const attended = wanted(this.attention(name, x));
    const mixed = product(graph, arithmetic, attended, this.weights(`${name}.mixed`, width, width));
    const y = this.normalised(`${name}.mixed`, mixed, wanted(x));
    const hidden = graph.apply('com.microsoft:BiasGelu', [
      product(graph, arithmetic, y, this.weights(`${name}.up`, inner, width)),
      this.vector(`${name}.up.bias`, inner),
    ]);
    const weights = this.weights(`${name}.down`, width, inner);
    const down = product(graph, arithmetic, hidden, weights, AFTER_GELU);
    return this.normalised(`${name}.down`, down, y);
  }

  /** One sequence at a time, since padding would change the order of its sums. */
  private attention(name: string, x: Value): Value {
    const { graph } = this;
    const { width, heads } = this.settings;
    const query = this.weights(`${name}.query`, width, width);
    const keyValue = this.weights(`${name}.keyValue`, 2 * width, width);
    const bytes = new Int8Array(3 * width * width);
    bytes.set(query.bytes);
    bytes.set(keyValue.bytes, query.bytes.length);
    const scales = Float32Array.from([...query.scales, ...keyValue.scales]);
    const biases = [
      this.vector(`${name}.query.bias`, width),
      this.vector(`${name}.keyValue.bias`, 2 * width),
    ];
    const joined = graph.apply('Add', [
      product(graph, this.arithmetic, x, { bytes, scales }),
      graph.apply('Concat', biases, { axis: 0 }),
    ]);

    const body = new Graph(name);
    const sequence = body.parameter();
    const parts = [0, width, 2 * width].map((start) =>
      body.apply('Slice', [sequence, ...[start, start + width, 2].map((at) => body.integers(at))]),
    );
    const attributes = { num_heads: heads, scale: { float: 1 } };
    body.output(body.apply('com.microsoft:MultiHeadAttention', parts, attributes));

    const sequences = graph.apply('SplitToSequence', [joined, this.lengths], { axis: 1 });
    const attended = graph.apply('SequenceMap', [sequences], { body });
    return graph.apply('ConcatFromSequence', [attended], { axis: 1 });
  }

  /** norm(x + bias + residual) */
  private normalised(name: string, x: Value, residual: Value): Value {
    const { graph } = this;
    const { width, epsilon } = this.settings;
    const [bias, gain, shift] = ['.bias', 'Norm', 'Norm.bias'].map((suffix) =>
      this.vector(name + suffix, width),
    );
    const sum = graph.apply('Add', [graph.apply('Add', [x, bias]), residual]);
    return graph.apply('LayerNormalization', [sum, gain, shift], { epsilon: { float: epsilon } });
  }

  private vector(name: string, length: number): Value {
    requireMatrix(this.tensors, name, 1, length);
    return this.graph.constant(readMatrix(this.tensors, name));
  }

  private weights(name: string, outputs: number, inputs: number): ByteWeights {
    const data = requireMatrix(this.tensors, name, outputs, inputs);
    const isBytes = data.BYTES_PER_ELEMENT === 1;
    const stored = isBytes ? this.tensors : quantisedTensors(name, data as Float32Array, inputs);
    return {
      bytes: stored[name].data as Int8Array,
      scales: requireTensor(stored, `${name}:scales`).data as Float32Array,
    };
  }
}

/** The bytes of an ONNX model that runs the layers of a stored transformer. */
export function layersModel(tensors: Tensors, arithmetic: Arithmetic): Uint8Array {
  return new LayerGraph(tensors, arithmetic).graph.toModel();
}

export function layersInputs({ embedded, pieces, asking }: Run): Inputs {
  return {
    embedded: [embedded, [1, pieces.size, embedded.length / pieces.size]],
    lengths: [BigInt64Array.from(pieces.lengths, BigInt)],
    asking: [BigInt64Array.from(asking, BigInt)],
  };
}
