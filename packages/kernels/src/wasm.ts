import { KERNELS_BASE64 } from './generated/binary.js';

type KernelName =
  | 'adagrad'
  | 'adamW'
  | 'addDropped'
  | 'addProduct'
  | 'addRow'
  | 'addScaled'
  | 'fillRows'
  | 'gatedRows'
  | 'gatherRows'
  | 'gatherSum'
  | 'gatherSumQuantised'
  | 'gelu'
  | 'leak'
  | 'lstmStep'
  | 'lstmStepBackward'
  | 'multiply'
  | 'multiplyPacked'
  | 'multiplyTransposed'
  | 'normaliseRows'
  | 'packByteRows'
  | 'packColumns'
  | 'packRows'
  | 'rectify'
  | 'rectifyBackward'
  | 'scatterRows'
  | 'softmax'
  | 'sparseAdagrad'
  | 'sumRows'
  | 'sumSquares';

/** The exports of `assembly/index.ts`, where their parameters are described. */
export type Kernels = Record<KernelName, (...parameters: number[]) => number>;

let compiled: WebAssembly.Module | undefined;

export function instantiateKernels(memory: WebAssembly.Memory): Kernels {
  compiled ??= new WebAssembly.Module(
    Uint8Array.from(atob(KERNELS_BASE64), (character) => character.charCodeAt(0)),
  );
  return new WebAssembly.Instance(compiled, { env: { memory } }).exports as Kernels;
}
