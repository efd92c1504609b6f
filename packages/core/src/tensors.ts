import { SemroleError } from './errors.js';

export type TensorData = Float32Array | Int32Array | Uint16Array | Int8Array | Uint8Array;

export interface Tensor<Data extends TensorData = TensorData> {
  shape: readonly number[];
  data: Data;
}

/** What every trainable part saves itself as. */
export type Tensors = Record<string, Tensor>;

export function badModel(problem: string): SemroleError {
  return new SemroleError('BAD_MODEL', problem, 'copy the file again, or train it anew');
}

export function vectorTensor<Data extends TensorData>(data: Data): Tensor<Data> {
  return { shape: [data.length], data };
}

export function requireTensor(tensors: Tensors, name: string): Tensor {
  if (!Object.hasOwn(tensors, name)) throw badModel(`the tensor "${name}" is missing`);
  return tensors[name];
}

/** Settings and other small plain data, as UTF-8 JSON. */
export function jsonTensor(value: unknown): Tensor {
  return vectorTensor(new TextEncoder().encode(JSON.stringify(value)));
}

export function readJson(tensors: Tensors, name: string): unknown {
  return JSON.parse(new TextDecoder().decode(requireTensor(tensors, name).data));
}

export function stringsTensor(strings: readonly string[]): Tensor {
  return jsonTensor(strings);
}

export function readStrings(tensors: Tensors, name: string): string[] {
  return readJson(tensors, name) as string[];
}

/** Puts a part's tensors under `prefix.`, so that several parts share one file. */
export function nestTensors(prefix: string, tensors: Tensors): Tensors {
  return Object.fromEntries(
    Object.entries(tensors).map(([name, tensor]) => [`${prefix}.${name}`, tensor]),
  );
}

/** The tensors under `prefix.`, by their own names; undefined when there are none. */
export function unnestTensors(prefix: string, tensors: Tensors): Tensors | undefined {
  const inner = Object.entries(tensors)
    .filter(([name]) => name.startsWith(`${prefix}.`))
    .map(([name, tensor]): [string, Tensor] => [name.slice(prefix.length + 1), tensor]);
  return inner.length > 0 ? Object.fromEntries(inner) : undefined;
}

/** The tensors of several parts, each under its name. */
export function joinParts(parts: Record<string, Tensors | undefined>): Tensors {
  const nested = Object.entries(parts).map(([name, part]) => nestTensors(name, part ?? {}));
  return Object.assign({}, ...nested);
}

/** Takes the named parts out of the tensors. `rest` has all that lie under none of the names. */
export function splitParts(
  tensors: Tensors,
  names: readonly string[],
): { parts: Record<string, Tensors | undefined>; rest: Tensors } {
  const rest = Object.entries(tensors).filter(
    ([tensor]) => !names.some((name) => tensor.startsWith(`${name}.`)),
  );
  const parts = names.map((name) => [name, unnestTensors(name, tensors)]);
  return { parts: Object.fromEntries(parts), rest: Object.fromEntries(rest) };
}
