import { getHeapStatistics } from 'node:v8';
import type { SentenceRecord } from '@semrole/core';
import { warn } from '../terminal/messages.js';

/** The heap at its fullest, as measured on FrameNet's exemplars. */
const BYTES_A_WORD = 700;

/** Node ends without warning when its heap is full, which may be an hour into a run. */
export function warnOfFullHeap(records: readonly SentenceRecord[]): void {
  const words = records.reduce((total, { tokens = [] }) => total + tokens.length, 0);
  if (words * BYTES_A_WORD < getHeapStatistics().heap_size_limit) return;
  const megabytes = 1024 * Math.ceil((1.25 * words * BYTES_A_WORD) / 2 ** 30);
  warn(
    `this corpus may not fit in Node's heap; set NODE_OPTIONS=--max-old-space-size=${megabytes}`,
  );
}
