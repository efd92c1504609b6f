import { describe } from '@jest/globals';
import { prepareOnnx } from '../../packages/encoders/src/onnx/index.js';

function canLoadOnnx(): boolean {
  try {
    prepareOnnx();
    return true;
  } catch (error) {
    // CI sets this, so that a broken set-up fails instead of skipping.
    if (process.env.SEMROLE_REQUIRE_ONNX) throw error;
    return false;
  }
}

/** A group of tests that need ONNX Runtime. Where it is not set up, they are reported as skipped. */
export function describeWithOnnx(title: string, tests: () => void): void {
  if (canLoadOnnx()) describe(title, tests);
  else describe.skip(`${title} (needs \`npm run setup:onnx\`)`, tests);
}
