import type { LocatedRecord } from '@semrole/core';
import { BatchReader } from './batch-reader.js';
import { checkCount, type LabelOptions } from './options.js';

/** Long enough that a trip to a thread costs little, short enough that output flows. */
const BATCH_TOKENS = 4096;
/** So many readings of a sentence take about as much time and room as labelling it again. */
const READINGS_A_LABELLING = 10;

/** `kBest` and `scheme` are those that the batches are labelled with: more readings, shorter batches. */
export interface InOrderOptions extends Pick<LabelOptions, 'kBest' | 'scheme'> {
  /**
   * How many batches are labelled at once: 1 by default. Two for each worker keep a pool busy. It is
   * read after each batch, so it may grow.
   */
  concurrency?: number;
  /** About how many tokens make a batch: 4,096 by default. */
  batchTokens?: number;
  /** Cuts a record into sentences before batches are made, so that a long document flows too. */
  split?: (located: LocatedRecord) => Iterable<LocatedRecord>;
}

export type Records = Iterable<LocatedRecord> | AsyncIterable<LocatedRecord>;

function tokensABatch({ batchTokens = BATCH_TOKENS, kBest, scheme }: InOrderOptions): number {
  // A wrong `kBest` is for the labeller to refuse, which it can only do when given a batch.
  const readings = kBest !== undefined && kBest > 0 ? kBest : 0;
  const cost = (scheme === 'both' ? 2 : 1) * (1 + readings / READINGS_A_LABELLING);
  return Math.max(1, batchTokens / cost);
}

async function* splitEach(
  records: Records,
  split: InOrderOptions['split'] = (located) => [located],
): AsyncIterable<LocatedRecord> {
  for await (const located of records) for (const sentence of split(located)) yield sentence;
}

/**
 * Labels a stream in batches of whatever has arrived, and gives the results in the input's order.
 * Output never waits for more input, and input is read only as fast as output is taken. If the
 * source or `label` fails, everything before the failure is given first.
 */
export async function* labelInOrder<Result extends LocatedRecord = LocatedRecord>(
  records: Records,
  label: (batch: LocatedRecord[]) => Result[] | Promise<Result[]>,
  options: InOrderOptions = {},
): AsyncIterable<Result[]> {
  checkCount('concurrency', options.concurrency);
  checkCount('batchTokens', options.batchTokens);
  const isReady = Symbol.asyncIterator in records && !options.split;
  const reader = new BatchReader(
    isReady ? records : splitEach(records, options.split),
    tokensABatch(options),
  );
  /** Oldest first. Each waits for its own input; undefined stands for the end of the source. */
  const jobs: Promise<Result[] | undefined>[] = [];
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
