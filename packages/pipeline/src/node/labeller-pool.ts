import { availableParallelism, totalmem } from 'node:os';
import type { LocatedRecord } from '@semrole/core';
import { CALLBACK, checkOptions, COUNT, SWITCH } from '@semrole/core/options';
import type { Labeller, WorkRunner } from '../labelling/labeller.js';
import type { LabelledRecord, ObservedRecord } from '../labelling/linker.js';
import type { DocumentsOptions, LabelOptions } from '../labelling/options.js';
import type { LabelResult } from '../labelling/results.js';
import { runDocuments, type Workers } from '../labelling/runner.js';
import type { Records } from '../labelling/sentence-batches.js';
import { labelEach, type StreamInput } from '../labelling/stream-input.js';
import type { LabelJob } from './label-worker.js';
import { openFiles, type LabellerSource } from './open-files.js';
import { openLabeller } from './open-labeller.js';
import { readTensors } from './tensor-files.js';
import { fromSent, packBatch, type SentRecord } from './thread-batches.js';
import { Threads } from './threads.js';

/** How many threads a pool has, and when it starts them. */
export interface PoolOptions {
  /** They share the model's weights. By default one for each core that there is memory for. */
  workers?: number;
  /** Labels on this thread for the first two seconds of work, and for good if `workers` is 1. */
  startsAlone?: boolean;
  /** Runs each stretch of labelling that blocks this thread. */
  runAlone?: WorkRunner;
}

/** A function cannot be sent to a thread. */
type ForThreads<Options> = Omit<Options, 'onCandidates'>;

/** Threads take about half a second to start, which only longer work pays back. */
const ALONE_MILLISECONDS = 2000;
/** Twice what a worker holds, so that many cores with little memory are not overrun. */
const BYTES_A_WORKER = 500e6;
const WARM_UP = [{ record: { text: 'Ada sold Bob a loom.' }, location: {} }];

function usableCores(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / BYTES_A_WORKER)));
}

/** Labels on worker threads, with the same results as one `Labeller`. Close it when you are done. */
export class LabellerPool {
  private readonly workers: number;
  private opening: Promise<Labeller>;
  private started?: Threads<LabelJob, SentRecord[]>;
  private millisecondsAlone = 0;
  private isClosed = false;

  /** A bad model file is heard of when the pool is first used. */
  constructor(
    private source: LabellerSource,
    private readonly options: PoolOptions = {},
  ) {
    checkOptions(options, { workers: COUNT, startsAlone: SWITCH, runAlone: CALLBACK });
    this.workers = options.workers ?? usableCores();
    this.opening = this.open();
    this.opening.catch(() => undefined);
  }

  /** A labeller on this thread, which knows the model, its language and its options. */
  get labeller(): Promise<Labeller> {
    return this.opening;
  }

  /** How many worker threads are at work: none while it labels alone. */
  get threads(): number {
    return this.started ? this.workers : 0;
  }

  /** As `Labeller.labelStream`. Streams that are open at once take turns on the threads. */
  labelStream(
    source: StreamInput,
    options: ForThreads<LabelOptions> = {},
  ): AsyncIterable<LabelResult> {
    return labelEach(source, options, (records) => this.labelDocuments(records, options));
  }

  /** As `Labeller.labelDocuments`. */
  async *labelDocuments(
    records: Records,
    options: ForThreads<DocumentsOptions> = {},
  ): AsyncIterable<LabelledRecord[]> {
    yield* runDocuments(records, options, await this.workersFor(options));
  }

  /** As `Labeller.labelLocated`. */
  async label(
    records: readonly LocatedRecord[],
    options: ForThreads<LabelOptions> = {},
  ): Promise<LocatedRecord[]> {
    const batches: LabelledRecord[][] = [];
    for await (const batch of this.labelDocuments(records, options)) batches.push(batch);
    for (const each of batches.flat()) delete each.json;
    return batches.flat();
  }

  /** Makes every thread unpack its model, which the first batches would otherwise wait for. */
  async warmUp(options: ForThreads<LabelOptions> = {}): Promise<void> {
    await Promise.all(Array.from({ length: this.workers }, () => this.label(WARM_UP, options)));
  }

  /** Ends the threads at once. Batches that are still open fail. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.started?.close();
  }

  private async open(): Promise<Labeller> {
    const { model, tensors = readTensors('model', model, { isShared: true }) } = this.source;
    this.source = { ...this.source, tensors };
    return this.options.startsAlone ? openLabeller(this.source) : this.startThreads();
  }

  /** Gives a new labeller for this thread, so that what the last one unpacked is freed. */
  private async startThreads(): Promise<Labeller> {
    // This also prepares the engine, which must be done before the threads start.
    const labeller = await openFiles(this.source);
    if (this.isClosed) return labeller;
    this.started ??= new Threads(new URL('./label-worker.js', import.meta.url), {
      workers: this.workers,
      workerData: this.source,
      resourceLimits: { maxYoungGenerationSizeMb: 24 },
    });
    return labeller;
  }

  private async workersFor(options: DocumentsOptions): Promise<Workers> {
    const labeller = await this.opening;
    return {
      language: labeller.language,
      linker: labeller.linkerFor(options),
      label: (batch, own) => this.observe(batch, own, options.signal),
      threads: () => this.threads,
    };
  }

  private async observe(
    batch: readonly LocatedRecord[],
    options: LabelOptions,
    signal?: AbortSignal,
  ): Promise<ObservedRecord[]> {
    const labeller = await this.opening;
    if (this.isClosed) throw new Error('The pool is closed.');
    if (this.started) {
      const sent = await this.started.run({ batch: packBatch(batch), options }, { signal });
      return sent.map(fromSent);
    }
    const start = performance.now();
    const observed = await labeller.labelBatch(batch, options, this.options.runAlone);
    this.millisecondsAlone += performance.now() - start;
    if (this.workers > 1 && this.millisecondsAlone > ALONE_MILLISECONDS) {
      await (this.opening = this.startThreads());
    }
    return observed;
  }
}
