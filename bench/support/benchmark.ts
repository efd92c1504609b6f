import { SemroleError } from '@semrole/core';
import type { EnglishModel } from '@semrole/model-en';

export interface Conditions {
  /** A size of the work, times `--scale`. */
  scaled(size: number): number;
  repeats: number;
  /** For the benchmarks of long runs. */
  model: EnglishModel;
  /** An empty folder, which is removed afterwards. */
  scratch: string;
}

export interface Benchmark {
  name: string;
  title: string;
  /** How often each side runs, without `--repeats`. */
  repeats: number;
  /** It takes minutes, so it runs only when named, or with `--long`. */
  isLong?: boolean;
  run(conditions: Conditions): Promise<void>;
}

/** Whether a corpus or a peer is missing, which skips a benchmark and is no failure. */
export function isUnavailable(error: unknown): error is SemroleError {
  return (
    error instanceof SemroleError && ['MISSING_DATA', 'ENGINE_UNAVAILABLE'].includes(error.code)
  );
}

/** The peer, or else a line that says why it is left out. */
export async function peerOrSkip<Peer>(
  name: string,
  load: () => Promise<Peer>,
): Promise<Peer | undefined> {
  try {
    return await load();
  } catch (error) {
    if (!isUnavailable(error)) throw error;
    console.log(`  ${name} skipped: ${error.message}`);
    return undefined;
  }
}
