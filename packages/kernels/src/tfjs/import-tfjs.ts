import util from 'node:util';
import { SemroleError } from '@semrole/core';

export type Tfjs = typeof import('@tensorflow/tfjs-node');

/** tfjs-node calls these, and Node 23 removed them. */
const REMOVED_FROM_UTIL = {
  isArray: Array.isArray,
  isNullOrUndefined: (value: unknown): boolean => value === null || value === undefined,
};

export async function importTfjs(): Promise<Tfjs> {
  for (const [name, replacement] of Object.entries(REMOVED_FROM_UTIL)) {
    if (!(name in util)) Object.assign(util, { [name]: replacement });
  }
  // Silences libtensorflow's banner, and keeps its errors.
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
  try {
    return (await import('@tensorflow/tfjs-node')).default;
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.?\s*\n/);
    throw new SemroleError(
      'ENGINE_UNAVAILABLE',
      `the tfjs engine needs @tensorflow/tfjs-node, which did not load (${cause})`,
      'run `npm run setup:tfjs` in a clone of semrole, or `npm install @tensorflow/tfjs-node` ' +
        'where it is installed, or use the wasm engine',
    );
  }
}
