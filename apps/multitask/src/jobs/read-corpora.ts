import type { SentenceRecord } from '@semrole/core';
import { loadCorpus } from '@semrole/pipeline/node';
import type { Corpus } from '../experiment/sources.js';
import type { Defects } from './job.js';

/** The records of several corpora in turn. Their flaws are added to `defects`. */
export async function readCorpora(
  corpora: readonly Corpus[],
  defects: Defects,
): Promise<SentenceRecord[]> {
  const onDefect = (kind: string): void => {
    defects[kind] = (defects[kind] ?? 0) + 1;
  };
  const records: SentenceRecord[][] = [];
  for (const { source, options, layers } of corpora) {
    const paths = {
      trees: layers.trees?.path,
      words: layers.words?.path,
      senses: layers.senses?.path,
    };
    records.push(await loadCorpus(source.path, { ...options, ...paths, onDefect }));
  }
  return records.flat();
}
