import type { Engine, EngineName } from '@semrole/kernels';

/** Undefined stands for the default, WebAssembly. */
export async function loadEngine(name?: EngineName): Promise<Engine | undefined> {
  if (name !== 'tfjs') return undefined;
  const { loadTfjsEngine } = await import('@semrole/kernels/tfjs');
  return loadTfjsEngine();
}
