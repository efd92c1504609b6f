import { hasTree, SemroleError, type SentenceRecord } from '@semrole/core';
import { readClusters, readVectors } from '@semrole/corpus-readers/node';
import { Parser } from '@semrole/syntax';
import { prepareTraining } from '@semrole/training';
import { readParserTensors } from '../experiment/parser-file.js';
import type { Defects, PrepareJob, Results } from './job.js';
import { readCorpora, readLexicons } from './read-corpora.js';
import type { Store } from './store.js';
import { writeTask, type FrameUse } from './stored-task.js';

function countFrames(records: readonly SentenceRecord[]): Map<string, FrameUse> {
  const frames = new Map<string, FrameUse>();
  for (const { frame, arguments: found } of records.flatMap((each) => each.propositions ?? [])) {
    if (frame === undefined || !found) continue;
    const use = frames.get(frame) ?? { count: 0, roles: new Map<string, number>() };
    use.count++;
    for (const { role } of found) use.roles.set(role, (use.roles.get(role) ?? 0) + 1);
    frames.set(frame, use);
  }
  return frames;
}

export function requireTrees(records: readonly SentenceRecord[]): void {
  if (records.every(({ tokens = [] }) => hasTree(tokens))) return;
  const remedy = `give the corpus "trees", or add "trees" to the task's "predict"`;
  throw new SemroleError('MISSING_LAYER', 'some sentences have no tree', remedy);
}

export async function prepare(job: PrepareJob, store: Store): Promise<Results['prepare']> {
  const { lexicon, vectors, clusters, parser, language, ...recipe } = job.recipe;
  const defects: Defects = {};
  const train = await readCorpora(recipe.train, defects);
  const dev = await readCorpora(recipe.dev ? [recipe.dev] : [], {});
  if (!parser) requireTrees([...train, ...dev]);
  const data = {
    ...recipe,
    train,
    dev,
    lexicon: await readLexicons(lexicon, defects),
    frameModel: job.frameModel,
    predictTrees: parser !== undefined,
  };
  const prepared = prepareTraining([data], {
    language,
    parser: parser && Parser.fromTensors(readParserTensors(parser)),
    vectors: vectors && (await readVectors(vectors.path)),
    clusters: clusters && (await readClusters(clusters.path)),
  });
  await writeTask(store, job, prepared, countFrames(train));
  const [{ entry, summary }] = prepared.tasks;
  return { settings: entry.settings, summary, defects };
}
