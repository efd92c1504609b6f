import { expect, jest, test } from '@jest/globals';
import { engineOf, type EngineChoice } from '@semrole/encoders';

test.each<[EngineChoice, string]>([
  [{}, 'wasm'],
  [{ device: 'cpu' }, 'wasm'],
  [{ engine: 'onnx' }, 'onnx'],
  [{ device: 'cuda' }, 'onnx'],
])('%j asks for %s', (choice, engine) => {
  expect(engineOf(choice)).toBe(engine);
});

test.each([
  [{ engine: 'tfjs' }, 'there is no engine "tfjs"; use wasm or onnx'],
  [{ device: 'gpu' }, 'there is no device "gpu"; use cpu or cuda'],
  [{ engine: 'wasm', device: 'cuda' }, 'WebAssembly cannot use a GPU; use the onnx engine'],
])('%j is refused', (choice, message) => {
  expect(() => engineOf(choice as EngineChoice)).toThrow(message);
});

/** `prepareOnnx` where the package is missing. `settings` gets the variable as the package would see it. */
async function prepareWithoutPackage(isMainThread: boolean, settings: unknown[] = []) {
  jest.resetModules();
  delete process.env.ORT_DISABLE_TELEMETRY;
  jest.unstable_mockModule('node:worker_threads', () => ({ isMainThread }));
  jest.unstable_mockModule('node:module', () => ({
    createRequire: () => (name: string) => {
      settings.push(process.env.ORT_DISABLE_TELEMETRY);
      throw new Error(`Cannot find module '${name}'\nRequire stack:`);
    },
  }));
  (await import('@semrole/encoders/onnx')).prepareOnnx();
}

test('without onnxruntime-node, the error says how to install it', async () => {
  await expect(prepareWithoutPackage(true)).rejects.toMatchObject({
    code: 'ENGINE_UNAVAILABLE',
    message: expect.stringMatching(
      /Cannot find module.*npm install --ignore-scripts onnxruntime-node/,
    ),
  });
});

test('ONNX Runtime is never loaded with its telemetry on', async () => {
  const settings: unknown[] = [];
  await expect(prepareWithoutPackage(true, settings)).rejects.toThrow('did not load');
  await expect(prepareWithoutPackage(false, settings)).rejects.toThrow('telemetry');
  expect(settings).toEqual(['1']);
});
