import type { LocatedRecord } from '@semrole/core';
import { BatchReader } from './batch-reader.js';
import { checkCount } from './options.js';

export interface InOrderOptions {
  /**
   * How many batches are labelled at once: 1 by default. Two for each worker keep a pool busy. It is
   * read after each batch, so it may grow.
   */
  concurrency?: number;
}

/**
 * Labels a stream in batches of whatever has arrived, and gives the results in the input's order.
 * Output never waits for more input, and input is read only as fast as output is taken. If the
 * source or `label` fails, everything before the failure is given first.
 */
export async function* labelInOrder(
  records: AsyncIterable<LocatedRecord>,
  label: (batch: LocatedRecord[]) => LocatedRecord[] | Promise<LocatedRecord[]>,
  options: InOrderOptions = {},
): AsyncIterable<LocatedRecord[]> {
  checkCount('concurrency', options.concurrency);
  const reader = new BatchReader(records);
  /** Oldest first. Each waits for its own input; undefined stands for the end of the source. */
  const jobs: Promise<LocatedRecord[] | undefined>[] = [];
  let latest: Promise<LocatedRecord[]> | undefined;
  const addJob = (): void => {
    latest = latest?.then((batch) => (batch.length > 0 ? reader.take() : [])) ?? reader.take();
    const job = latest.then((batch) => (batch.length > 0 ? label(batch) : undefined));
    // Its failure is thrown when its turn comes.
    job.catch(() => undefined);
    jobs.push(job);
  };
  try {
    for (;;) {
      while (jobs.length < (options.concurrency ?? 1)) addJob();
      const labelled = await jobs.shift();
      if (!labelled) return;
      yield labelled;
    }
  } finally {
    await reader.close();
  }
}
