import { SemroleError } from '@semrole/core';
import { readCorpus } from '@semrole/corpus-readers/node';
import type { CorpusSource } from './dataset.js';

/** Reads a whole corpus, to throw its first fault. */
export async function readThrough({ path, options }: CorpusSource): Promise<void> {
  let isEmpty = true;
  for await (const { failure } of readCorpus(path, options)) {
    if (failure) throw failure;
    isEmpty = false;
  }
  if (!isEmpty) return;
  throw new SemroleError('MISSING_DATA', 'it has no sentences', 'give the whole release', {
    file: path,
  });
}
