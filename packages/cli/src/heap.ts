import { setFlagsFromString } from 'node:v8';

/**
 * Left alone, V8 lets its heap reach four times what is live, so the longer a run is, the higher
 * its worst peak. This holds every thread of the process to twice.
 */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=100');
}
