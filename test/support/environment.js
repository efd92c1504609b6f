import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const HOT_GLOBALS = [
  ...['Math', 'Number', 'Array', 'Object', 'String', 'Map', 'Set'],
  ...['Float32Array', 'Float64Array', 'Int8Array', 'Int32Array', 'Uint8Array', 'Uint32Array'],
];

/** In a sandbox each use of a global is a slow call into Node. A constant of the same name is not. */
export default class extends TestEnvironment {
  constructor(...parameters) {
    super(...parameters);
    // Native add-ons make Node's own arrays, and ONNX Runtime refuses them if the sandbox's differ.
    this.global.Float32Array = Float32Array;
    runInContext(`const { ${HOT_GLOBALS.join()} } = globalThis;`, this.context);
  }
}
