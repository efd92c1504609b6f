import { KERNELS_BASE64 } from './generated/binary.js';

type KernelName =
  | 'adagrad'
  | 'addRow'
  | 'addScaled'
  | 'gatherSum'
  | 'gatherSumQuantised'
  | 'multiply'
  | 'multiplyTransposed'
  | 'rectify'
  | 'rectifyBackward'
  | 'sparseAdagrad'
  | 'sumRows';

/** The exports of `assembly/index.ts`, where their parameters are described. */
export type Kernels = Record<KernelName, (...parameters: number[]) => number>;

let compiled: WebAssembly.Module | undefined;

export function instantiateKernels(memory: WebAssembly.Memory): Kernels {
  compiled ??= new WebAssembly.Module(
    Uint8Array.from(atob(KERNELS_BASE64), (character) => character.charCodeAt(0)),
  );
  return new WebAssembly.Instance(compiled, { env: { memory } }).exports as Kernels;
}
