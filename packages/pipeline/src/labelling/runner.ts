import type { Language, LocatedRecord } from '@semrole/core';
import { pMapIterable } from 'p-map';
import type { LabelledRecord, Linker, ObservedRecord } from './linker.js';
import type { DocumentsOptions, LabelOptions } from './options.js';
import { sentenceBatches, type Records } from './sentence-batches.js';

/** Whoever labels the batches of one stream: a labeller, or a pool. */
export interface Workers {
  language: Language;
  linker: Linker;
  label(batch: LocatedRecord[], options: LabelOptions): Promise<ObservedRecord[]>;
  /** How many worker threads there are by now. */
  threads(): number;
}

/**
 * The one way from documents to labelled sentences: split, label in batches, and link in order.
 * Documents are split ahead, so that a long one is shared among threads and given as it is done.
 */
export async function* runDocuments(
  records: Records,
  { batchTokens, signal, ...options }: DocumentsOptions,
  workers: Workers,
): AsyncIterable<LabelledRecord[]> {
  const { language, linker } = workers;
  const batches = sentenceBatches(records, { ...options, language, batchTokens });
  const label = (batch: LocatedRecord[]): Promise<ObservedRecord[]> => {
    signal?.throwIfAborted();
    return workers.label(batch, { ...options, split: false });
  };
  let isShared = false;
  try {
    while (!(isShared = workers.threads() > 0)) {
      const { value: batch } = await batches.next();
      if (!batch) return;
      yield linker.link(await label(batch));
    }
  } finally {
    if (!isShared) await batches.return();
  }
  // A second batch waits for each thread, so that none stands idle.
  const concurrency = 2 * workers.threads();
  for await (const each of pMapIterable(batches, label, { concurrency })) yield linker.link(each);
}
