import { requireTensor, vectorTensor, type Tensors } from './tensors.js';

/** A matrix at eight bits a value: `name` holds the integers, `name:scales` a factor per row. */
export function quantisedTensors(name: string, values: Float32Array, columns: number): Tensors {
  const rows = columns === 0 ? 0 : values.length / columns;
  const data = new Int8Array(values.length);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const [start, end] = [row * columns, (row + 1) * columns];
    let largest = 0;
    for (let at = start; at < end; at++) largest = Math.max(largest, Math.abs(values[at]));
    if (largest === 0) continue;
    scales[row] = largest / 127;
    for (let at = start; at < end; at++) data[at] = Math.round(values[at] / scales[row]);
  }
  return { [name]: { shape: [rows, columns], data }, [`${name}:scales`]: vectorTensor(scales) };
}

/** The values of a matrix, whether it was stored as floats or by {@link quantisedTensors}. */
export function readMatrix(tensors: Tensors, name: string): Float32Array {
  const { data, shape } = requireTensor(tensors, name);
  if (data.BYTES_PER_ELEMENT === 4) return data as Float32Array;
  const scales = requireTensor(tensors, `${name}:scales`).data;
  const values = new Float32Array(data.length);
  for (let row = 0, at = 0; row < shape[0]; row++) {
    for (let column = 0; column < shape[1]; column++, at++) values[at] = data[at] * scales[row];
  }
  return values;
}

/** One row of such a matrix. */
export function readRow(tensors: Tensors, name: string, row: number): Float32Array {
  const { data, shape } = requireTensor(tensors, name);
  const values = new Float32Array(data.subarray(row * shape[1], (row + 1) * shape[1]));
  if (data.BYTES_PER_ELEMENT === 4) return values;
  const scale = requireTensor(tensors, `${name}:scales`).data[row];
  for (let column = 0; column < values.length; column++) values[column] *= scale;
  return values;
}
