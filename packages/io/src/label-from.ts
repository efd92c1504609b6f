import { withOffsets, type LocatedRecord } from '@semrole/core';
import { sentenceBatches, type Labeller } from '@semrole/pipeline';
import type { LabellerPool } from '@semrole/pipeline/node';
import { requireWords } from './corpora/corpus.js';
import type { Input } from './input/open.js';
import { labelOptionsOf, type Job } from './job.js';
import type { Labelled } from './output/writers.js';

async function* withWords({ records }: Input): AsyncGenerator<LocatedRecord> {
  for await (const located of records) {
    requireWords(located);
    yield located;
  }
}

/** The sentences of an input, labelled as the job asks, in batches and in their order. */
export function labelFrom(
  input: Input,
  job: Job,
  pool: LabellerPool,
  flow: { batchTokens?: number; signal?: AbortSignal } = {},
): AsyncIterable<Labelled[]> {
  return pool.labelDocuments(withWords(input), { ...labelOptionsOf(job), ...flow });
}

/** The sentences of an input as they are, with their offsets in the job's unit. */
export async function* sentencesFrom({ records }: Input, job: Job): AsyncIterable<Labelled[]> {
  const { offsets, split } = labelOptionsOf(job);
  const counted = (located: LocatedRecord): LocatedRecord =>
    offsets ? { ...located, record: withOffsets(located.record, offsets) } : located;
  for await (const batch of sentenceBatches(records, { offsets, split })) yield batch.map(counted);
}

/** The roles that the job's task can give, if they are to be the columns of its table. */
export function roleNamesOf(
  { model }: Labeller,
  { scheme, taskName }: Job,
): readonly string[] | undefined {
  const task = model.tasks.find((each) =>
    taskName === undefined
      ? (scheme ?? each.scheme) === each.scheme
      : each.settings.name === taskName,
  );
  return task?.scheme === 'propbank' ? task.settings.roles : undefined;
}
