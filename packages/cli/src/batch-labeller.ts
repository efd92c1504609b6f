import { availableParallelism, totalmem } from 'node:os';
import type { Language, LocatedRecord } from '@semrole/core';
import type { LabelOptions } from '@semrole/pipeline/inference';
import {
  LabellerPool,
  openLabeller,
  shareModel,
  type LabellerSource,
} from '@semrole/pipeline/node';
import type { Labelled } from './output/writers.js';
import { interruptibly } from './terminal/signals.js';

/** Threads take about half a second to start, which only longer work pays back. */
const SOLO_MILLISECONDS = 2000;
/** Twice what a worker holds, so that many cores with little memory are not overrun. */
const BYTES_A_WORKER = 500e6;

export interface BatchLabeller {
  /** How many batches it should be given at once. */
  readonly concurrency: number;
  /** The model's rules, by which documents are split before they are given. */
  readonly language: Language;
  label(batch: LocatedRecord[], options: LabelOptions): Promise<Labelled[]>;
  close(): Promise<void>;
}

function usableCores(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / BYTES_A_WORKER)));
}

/** Unless `asked` names a number of workers, it starts on this thread and hands long work to all cores. */
export async function startLabeller(files: LabellerSource, asked?: number): Promise<BatchLabeller> {
  const source = shareModel(files);
  const workers = asked ?? usableCores();
  let pool = asked !== undefined && asked > 1 ? new LabellerPool(source, { workers }) : undefined;
  let own = pool ? undefined : await openLabeller(source);
  const { language } = own ?? (await openLabeller({ ...source, lexicon: undefined }));
  let spent = 0;
  return {
    // A second batch waits for each thread, so that none stands idle.
    get concurrency() {
      return pool ? 2 * workers : 1;
    },
    language,
    async label(batch, options) {
      const labeller = own;
      if (!labeller) return (pool as LabellerPool).labelToJson(batch, options);
      const start = performance.now();
      const labelled = await interruptibly(() => labeller.labelLocated(batch, options));
      spent += performance.now() - start;
      if (workers > 1 && spent > SOLO_MILLISECONDS)
        [own, pool] = [undefined, new LabellerPool(source, { workers })];
      return labelled;
    },
    close: async () => pool?.close(),
  };
}
