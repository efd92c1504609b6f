import { SemroleError } from '@semrole/core';

/** What can run a transformer's layers: WebAssembly, or ONNX Runtime's native code. */
export const ENGINES = ['wasm', 'onnx'] as const;
/** Where ONNX Runtime can run them. */
export const DEVICES = ['cpu', 'cuda'] as const;

/** How the encoder is run. Both are optional, and the default is WebAssembly. */
export interface EngineChoice {
  engine?: (typeof ENGINES)[number];
  /** `cuda` implies the engine `onnx`. */
  device?: (typeof DEVICES)[number];
}

/** The engine that a choice asks for. A choice that cannot be met is refused. */
export function engineOf({ engine, device }: EngineChoice): (typeof ENGINES)[number] {
  for (const [name, value, known] of [
    ['engine', engine, ENGINES],
    ['device', device, DEVICES],
  ] as const) {
    if (value === undefined || known.some((each) => each === value)) continue;
    const remedy = `use ${known.join(' or ')}`;
    throw new SemroleError('BAD_OPTION', `there is no ${name} "${value}"`, remedy);
  }
  if (device !== 'cuda') return engine ?? 'wasm';
  if (engine !== 'wasm') return 'onnx';
  throw new SemroleError('BAD_OPTION', 'WebAssembly cannot use a GPU', 'use the onnx engine');
}
