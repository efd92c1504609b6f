import { setFlagsFromString } from 'node:v8';

/** Sets V8 up for labelling, in every thread of the process. */
export function tuneForLabelling(): void {
  // Left alone, the heap reaches four times what is live, so a longer run has a higher peak.
  setFlagsFromString('--heap-growing-percent=100');
  // The time is spread over many small functions, and inlining them all costs more than it saves.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
}
