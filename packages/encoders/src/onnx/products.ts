import type { Graph, Value } from './graph.js';

/**
 * How whole numbers of eight bits are multiplied. Each way gives the same exact sums, so that a row's
 * result does not depend on its batch.
 * - `signed` weights are the quickest, but x86 without VNNI clips the sum of two large products.
 * - `unsigned` weights are safe everywhere.
 * - `floats` that hold whole numbers are for a GPU, where ONNX Runtime lacks the other two.
 */
export type Arithmetic = 'signed' | 'unsigned' | 'floats';

/** A matrix of outputs × inputs, with a scale for each output. */
export interface ByteWeights {
  bytes: Int8Array;
  scales: Float32Array;
}

/** The least value of an input, when it is known, leaves more of the 256 levels for the others. */
export interface Levels {
  /** The byte that stands for zero. */
  zero: number;
  /** No row's scale is so small that a level is less than this. */
  leastStep: number;
}

export const ANY_SIGN: Levels = { zero: 128, leastStep: 1e-20 };
/** GELU is never below -0.17, which 16 steps cover. */
export const AFTER_GELU: Levels = { zero: 16, leastStep: 0.17 / 16 };

const SIGN_BIT = 128;

function unsigned(bytes: Int8Array): Uint8Array {
  const shifted = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) shifted[at] = bytes[at] + SIGN_BIT;
  return shifted;
}

/** x · Wᵀ, for x of 1 × rows × inputs. Each row of x is rounded to bytes by a scale of its own. */
export function product(
  graph: Graph,
  arithmetic: Arithmetic,
  x: Value,
  { bytes, scales }: ByteWeights,
  { zero, leastStep }: Levels = ANY_SIGN,
): Value {
  const float = (value: number): Value => graph.constant(Float32Array.of(value), []);
  const byte = (value: number): Value => graph.constant(Uint8Array.of(value), []);
  const all = graph.integers(-1);
  const largest = graph.apply('ReduceMax', [zero < SIGN_BIT ? x : graph.apply('Abs', [x]), all]);
  const steps = graph.apply('Max', [
    graph.apply('Div', [largest, float(255 - zero)]),
    float(leastStep),
  ]);
  const stored = arithmetic === 'unsigned' ? unsigned(bytes) : bytes;
  const weights = graph.apply('Transpose', [
    graph.constant(stored, [scales.length, bytes.length / scales.length]),
  ]);
  let sums: Value;
  if (arithmetic === 'floats') {
    const rounded = graph.apply('Round', [graph.apply('Div', [x, steps])]);
    const whole = graph.apply('MatMul', [rounded, graph.apply('Cast', [weights], { to: 1 })]);
    sums = graph.apply('Mul', [whole, graph.constant(scales)]);
  } else {
    const stepOfRow = graph.apply('Reshape', [steps, all]);
    const zeros = graph.apply('Expand', [byte(zero), graph.apply('Shape', [stepOfRow])]);
    sums = graph.apply('com.microsoft:MatMulIntegerToFloat', [
      graph.apply('QuantizeLinear', [x, stepOfRow, zeros], { axis: 1 }),
      weights,
      float(1),
      graph.constant(scales),
      byte(zero),
      arithmetic === 'unsigned' ? byte(SIGN_BIT) : '',
    ]);
  }
  return graph.apply('Mul', [sums, steps]);
}
