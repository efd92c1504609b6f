import type { SemroleError, SentenceRecord } from '@semrole/core';
import type { ReadOptions } from '@semrole/corpus-readers/node';

/** How to read a whole corpus, and what to do with its bad records. */
export interface LoadOptions extends ReadOptions {
  /** Told of each malformed record, which is then skipped. Without it, the first one throws. */
  onInvalid?: (failure: SemroleError) => void;
}

/** A whole corpus in memory, so that broken data is refused before training starts. */
export async function loadCorpus(
  path: string,
  { onInvalid, ...options }: LoadOptions = {},
): Promise<SentenceRecord[]> {
  // Labelling needs no reader, and should not wait for one to load.
  const { readCorpus } = await import('@semrole/corpus-readers/node');
  const records: SentenceRecord[] = [];
  for await (const { record, failure } of readCorpus(path, { marks: true, ...options })) {
    if (!failure) records.push(record);
    else if (onInvalid) onInvalid(failure);
    else throw failure;
  }
  return records;
}
