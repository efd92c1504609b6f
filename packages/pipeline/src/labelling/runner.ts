import type { LocatedRecord } from '@semrole/core';
import { labelInOrder, type Records } from './in-order.js';
import type { Labeller } from './labeller.js';
import { Linker, type LabelledRecord, type ObservedRecord } from './linker.js';
import type { LabelOptions } from './options.js';
import { sentencesOf } from './sentences.js';

/** The labeller's own batch: a longer one is no faster, and makes output and signals wait. */
const BATCH_TOKENS = 1024;

/** The options of `labelDocuments`. */
export interface DocumentsOptions extends LabelOptions {
  /** About how many tokens are labelled at a time: 1,024 by default. Fewer answer sooner. */
  batchTokens?: number;
  /** Once it is aborted no more is labelled, and the stream throws its reason. */
  signal?: AbortSignal;
}

/** Whoever labels the batches: one labeller, or a pool. Each member is read anew for each batch. */
export interface Workers {
  /** A labeller on this thread, for its language and its document components. */
  readonly labeller: () => Labeller;
  readonly concurrency: () => number;
  label(batch: LocatedRecord[], options: LabelOptions): Promise<ObservedRecord[]>;
}

/**
 * The one way from documents to labelled sentences: split, label in batches, and link in order.
 * Documents are split ahead, so that a long one is shared among workers and given as it is done.
 */
export async function* runDocuments(
  records: Records,
  { batchTokens = BATCH_TOKENS, signal, ...options }: DocumentsOptions,
  workers: Workers,
): AsyncIterable<LabelledRecord[]> {
  workers.labeller().checkOptions(options);
  const { language } = workers.labeller();
  const label = (batch: LocatedRecord[]): Promise<ObservedRecord[]> => {
    signal?.throwIfAborted();
    return workers.label(batch, { ...options, split: false });
  };
  const observed = labelInOrder(records, label, {
    ...options,
    batchTokens,
    split: (located) => sentencesOf(located, { ...options, language }),
    get concurrency() {
      return workers.concurrency();
    },
  });
  const linker = new Linker();
  for await (const batch of observed) {
    yield linker.link(batch, workers.labeller().componentsFor(options));
  }
}
