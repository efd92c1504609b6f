import { isTokenised, LIMITS, unnestTensors, type Sentence } from '@semrole/core';
import { discardLayers, encode, parse } from '@semrole/pipeline';
import { Parser } from '@semrole/syntax';
import type { Defects, ReadJob, Results } from './job.js';
import { requireTrees } from './prepare.js';
import { readCorpora } from './read-corpora.js';
import type { Store } from './store.js';
import { readTask, type StoredTask } from './stored-task.js';

/** A dev or test set, ready to be scored. */
export interface StoredSet {
  sentences: Sentence[];
  /** Whether each model must still parse it. */
  needsParsing: boolean;
}

/** A sentence that is too long to label is left without a tree, and will count as failed. */
function withPredictedTrees(sentences: Sentence[], { shared }: StoredTask): Sentence[] {
  const { encoder, heads } = Parser.fromTensors(unnestTensors('parser', shared) ?? {});
  return sentences.map((sentence) => {
    const bare = discardLayers(sentence, ['trees']) as Sentence;
    if (bare.tokens.length > LIMITS.sentenceTokens) return bare;
    return parse(encode([bare], encoder), heads)[0].sentence;
  });
}

export async function read(job: ReadJob, store: Store): Promise<Results['read']> {
  const defects: Defects = {};
  const gold = (await readCorpora([job.corpus], defects)).filter(isTokenised);
  if (!job.predictTrees) requireTrees(gold);
  const stored = await readTask(store, job.prepared);
  const { task, secondChoices, tagger } = stored.task.entry.settings;
  // These want more of the parser than its trees, and gold head words may rest on the gold trees.
  const needsParsing = job.predictTrees && (secondChoices || tagger !== 'off' || task === 'heads');
  const sentences = job.predictTrees && !needsParsing ? withPredictedTrees(gold, stored) : gold;
  await store.writeData(job.id, { sentences, needsParsing } satisfies StoredSet);
  return { sentences: sentences.length, defects };
}
