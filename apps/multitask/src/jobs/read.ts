import { isTokenised, type Sentence } from '@semrole/core';
import { Labeller, Model } from '@semrole/pipeline';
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

/** Labelling no predicates takes no expert, and leaves just the parser's trees. */
function withPredictedTrees(sentences: Sentence[], { task, shared }: StoredTask): Sentence[] {
  const labeller = new Labeller(Model.fromParts({ shared, tasks: [task], experts: [] }));
  const bare = sentences.map((sentence) => ({ ...sentence, propositions: [] }));
  const parsed = labeller.labelRecords(bare, { predict: ['trees'] });
  return sentences.map((sentence, index) => ({ ...sentence, tokens: parsed[index].tokens }));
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
