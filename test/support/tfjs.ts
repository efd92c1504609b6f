import { describe } from '@jest/globals';
import { loadTfjsEngine } from '../../packages/kernels/src/tfjs/index.js';

async function canLoadTfjs(): Promise<boolean> {
  try {
    await loadTfjsEngine();
    return true;
  } catch (error) {
    // CI sets this, so that a broken set-up fails instead of skipping.
    if (process.env.SEMROLE_REQUIRE_TFJS) throw error;
    return false;
  }
}

const hasTfjs = await canLoadTfjs();

/** A group of tests that need tfjs-node. Where it is not set up, they are reported as skipped. */
export function describeWithTfjs(title: string, tests: () => void): void {
  if (hasTfjs) describe(title, tests);
  else describe.skip(`${title} (needs \`npm run setup:tfjs\`)`, tests);
}
