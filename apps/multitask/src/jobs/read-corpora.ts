import type { FrameLexicon, SentenceRecord } from '@semrole/core';
import { readLexicon } from '@semrole/corpus-readers/node';
import { loadCorpus } from '@semrole/training/node';
import type { TaskRecipe } from '../experiment/load.js';
import type { Corpus } from '../experiment/sources.js';
import type { Defects } from './job.js';

function counter(defects: Defects): (kind: string) => void {
  return (kind) => {
    defects[kind] = (defects[kind] ?? 0) + 1;
  };
}

/** Several lexicons are merged. */
export async function readLexicons(
  sources: TaskRecipe['lexicon'],
  defects: Defects,
): Promise<FrameLexicon | undefined> {
  return (
    sources &&
    readLexicon(
      [sources].flat().map(({ path }) => path),
      { onDefect: counter(defects) },
    )
  );
}

/** The records of several corpora in turn. Their flaws are added to `defects`. */
export async function readCorpora(
  corpora: readonly Corpus[],
  defects: Defects,
): Promise<SentenceRecord[]> {
  const onDefect = counter(defects);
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
