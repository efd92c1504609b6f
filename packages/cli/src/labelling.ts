import type { LocatedRecord } from '@semrole/core';
import { labelInOrder, sentencesOf, type LabelOptions } from '@semrole/pipeline/inference';
import type { BatchLabeller } from './batch-labeller.js';
import { offsetsOf, type Writing } from './output/formats.js';
import { textOf } from './output/text.js';
import { createOutputWriter, type Labelled } from './output/writers.js';

/** The labeller's own batch: a longer one is no faster, and makes output and signals wait. */
const BATCH_TOKENS = 1024;

/** What is to be labelled and how it is written, as flags or a query give it. */
export type Job = LabelOptions & Writing;

export interface StreamLabeller extends Omit<BatchLabeller, 'close'> {
  batchTokens?: number;
}

/** AllenNLP's predictor gave PropBank's roles, for verbs alone and for every auxiliary. */
const AS_ALLENNLP = { scheme: 'propbank', verbsOnly: true, auxiliaries: true } as const;

/** The labeller's options, for records that are sentences already. */
export function labelOptionsOf(job: Job): LabelOptions {
  const given = job.to === 'allennlp' ? { ...AS_ALLENNLP, ...job } : job;
  const { scheme, taskName, kBest, auxiliaries, verbsOnly, maxTokens, predict } = given;
  const offsets = offsetsOf(job);
  return { scheme, taskName, kBest, auxiliaries, verbsOnly, maxTokens, predict, offsets };
}

/** Documents are split ahead, so that a long one is shared among workers and given as it is done. */
export function labelAll(
  records: Iterable<LocatedRecord> | AsyncIterable<LocatedRecord>,
  job: Job,
  labeller: StreamLabeller,
): AsyncIterable<Labelled[]> {
  const options = labelOptionsOf(job);
  const { kBest, scheme, predict, offsets } = options;
  const splitting = { language: labeller.language, split: job.split, predict, offsets };
  return labelInOrder<Labelled>(records, (batch) => labeller.label(batch, options), {
    kBest,
    scheme,
    batchTokens: labeller.batchTokens ?? BATCH_TOKENS,
    split: (located) => sentencesOf(located, splitting),
    get concurrency() {
      return labeller.concurrency;
    },
  });
}

/** The records, labelled and written as the job asks. */
export async function* labelToText(
  records: AsyncIterable<LocatedRecord>,
  job: Job,
  labeller: StreamLabeller,
): AsyncIterable<string> {
  yield* textOf(labelAll(records, job, labeller), await createOutputWriter(job));
}
