import { availableParallelism } from 'node:os';
import type { LocatedRecord } from '@semrole/core';
import type { Piscina } from 'piscina';
import { checkCount, type LabelOptions } from '../labelling/options.js';
import type { LabelJob, LabelReply } from './label-worker.js';
import type { LabellerSource } from './open-labeller.js';
import { packBatch, unpackBatch } from './thread-batches.js';
import { fromErrorData } from './thread-errors.js';

export interface PoolOptions {
  /** How many threads, each with its own copy of the model: by default one for each core. */
  workers?: number;
}

type Threads = Piscina<LabelJob, LabelReply>;

async function startThreads(source: LabellerSource, count: number): Promise<Threads> {
  // A run on one thread should not wait for the pool's code to load.
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: new URL('./label-worker.js', import.meta.url).href,
    workerData: source,
    minThreads: count,
    maxThreads: count,
  });
}

/** Labels batches on worker threads, with the same results as one `Labeller`. */
export class LabellerPool {
  private readonly threads: Promise<Threads>;

  constructor(source: LabellerSource, { workers = availableParallelism() }: PoolOptions = {}) {
    checkCount('workers', workers);
    this.threads = startThreads(source, workers);
  }

  /** As `Labeller.labelLocated`, on the next free thread. A bad model file is heard of here. */
  async label(
    batch: readonly LocatedRecord[],
    options: Omit<LabelOptions, 'onCandidates'> = {},
  ): Promise<LocatedRecord[]> {
    const threads = await this.threads;
    const reply = await threads.run({ batch: packBatch(batch), options });
    if ('error' in reply) throw fromErrorData(reply.error);
    return unpackBatch(reply.batch);
  }

  /** Ends the threads at once. Batches that are still open fail. */
  async close(): Promise<void> {
    await (await this.threads).destroy();
  }
}
