import { availableParallelism } from 'node:os';
import { parseJson, type LocatedRecord, type SentenceRecord } from '@semrole/core';
import type { Piscina } from 'piscina';
import { checkCount, type LabelOptions } from '../labelling/options.js';
import type { LabelJob, LabelReply, SentRecord } from './label-worker.js';
import { shareModel, type LabellerSource } from './open-labeller.js';
import { packBatch } from './thread-batches.js';
import { fromErrorData } from './thread-errors.js';

export interface PoolOptions {
  /** How many threads, which share the model's weights: by default one for each core. */
  workers?: number;
}

type ThreadOptions = Omit<LabelOptions, 'onCandidates'>;

/** Stopping a thread means that another must start and unpack the model, so work that is nearly done is let be. */
const GRACE_MILLISECONDS = 500;

/** A labelled record whose JSON is parsed only if `record` is read. */
class JsonRecord implements LocatedRecord {
  readonly json: string;
  readonly location: LocatedRecord['location'];
  readonly failure: LocatedRecord['failure'];
  private parsed?: SentenceRecord;

  constructor({ json, location, failure }: SentRecord) {
    [this.json, this.location, this.failure] = [json, location, failure && fromErrorData(failure)];
  }

  get record(): SentenceRecord {
    return (this.parsed ??= parseJson(this.json) as SentenceRecord);
  }
}

type Threads = Piscina<LabelJob, LabelReply>;

async function startThreads(source: LabellerSource, count: number): Promise<Threads> {
  // A run on one thread should not wait for the pool's code to load.
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: new URL('./label-worker.js', import.meta.url).href,
    workerData: shareModel(source),
    resourceLimits: { maxYoungGenerationSizeMb: 24 },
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
    // A bad model file is heard of when a batch is given.
    this.threads.catch(() => undefined);
  }

  /** As `Labeller.labelLocated`, on the next free thread. A bad model file is heard of here. */
  async label(
    batch: readonly LocatedRecord[],
    options: ThreadOptions = {},
  ): Promise<LocatedRecord[]> {
    return (await this.labelToJson(batch, options)).map(({ record, location, failure }) =>
      failure ? { record, location, failure } : { record, location },
    );
  }

  /**
   * As `label`, with each record's `json` too, and no parsing on this thread until a `record` is
   * read. Once `signal` is aborted the batch is not begun, or is given up, and the promise rejects.
   */
  async labelToJson(
    batch: readonly LocatedRecord[],
    options: ThreadOptions = {},
    signal?: AbortSignal,
  ): Promise<(LocatedRecord & { json: string })[]> {
    const threads = await this.threads;
    signal?.throwIfAborted();
    const packed = packBatch(batch);
    const job = {
      // Read when a thread takes the job, which may be long after it joined the queue.
      get batch() {
        return signal?.aborted ? packBatch([]) : packed;
      },
      options,
    };
    const stopping = new AbortController();
    const stopSoon = (): unknown => setTimeout(() => stopping.abort(), GRACE_MILLISECONDS).unref();
    signal?.addEventListener('abort', stopSoon);
    const reply = await threads
      .run(job, { signal: signal && stopping.signal })
      .finally(() => signal?.removeEventListener('abort', stopSoon));
    signal?.throwIfAborted();
    if ('error' in reply) throw fromErrorData(reply.error);
    return reply.records.map((sent) => new JsonRecord(sent));
  }

  /** Ends the threads at once. Batches that are still open fail. */
  async close(): Promise<void> {
    await (await this.threads.catch(() => undefined))?.destroy();
  }
}
