// Rebuilds the bundled English model from the named data under SEMROLE_DATA.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { isTokenised, SemroleError, type Sentence } from '@semrole/core';
import { readClusters, readLexicon, readVectors } from '@semrole/corpus-readers/node';
import { resolveCorpus, resolveResource } from '@semrole/datasets';
import { ENGLISH_MODEL_PATH } from '@semrole/model-en';
import { combineTasks, retune, type Model, type TrainingEvent } from '@semrole/pipeline';
import {
  loadCorpus,
  readParser,
  trainModel,
  trainSyntax,
  writeModel,
} from '@semrole/pipeline/node';
import { TASKS } from './english.js';

async function loadSplit(name: string): Promise<Sentence[]> {
  const { path, options } = resolveCorpus(name);
  return (await loadCorpus(path, options)).filter(isTokenised);
}

function logEpoch(name: string, event: TrainingEvent): void {
  if (event.type !== 'epoch') return;
  const { expert, epoch, devF1 } = event;
  console.error(`${name}, expert ${expert + 1}, epoch ${epoch}: dev F1 ${devF1?.toFixed(2)}`);
}

async function rebuild({ syntax, out }: { syntax?: string; out: string }): Promise<void> {
  const checkpoints = `${out}.checkpoints`;
  const resumable = (part: string): { checkpoints: string; resume: boolean } => ({
    checkpoints: join(checkpoints, part),
    resume: true,
  });
  const words = {
    vectors: await readVectors(resolveResource('vectors')),
    clusters: await readClusters(resolveResource('clusters')),
  };
  const parser = syntax
    ? readParser(syntax)
    : await trainSyntax(await loadSplit('ewt:train'), {
        ...words,
        ...resumable('parser'),
        onEpoch: ({ epoch, epochs }) => console.error(`parser, epoch ${epoch} of ${epochs}`),
      });

  const models: Model[] = [];
  for (const { corpus, lexicon, data, options } of TASKS) {
    const [train, dev] = [await loadSplit(`${corpus}:train`), await loadSplit(`${corpus}:dev`)];
    const model = await trainModel(
      { ...data, train, dev, lexicon: await readLexicon(resolveResource(lexicon)) },
      {
        ...options,
        ...words,
        ...resumable(corpus),
        parser,
        onEvent: (event) => logEpoch(corpus, event),
      },
    );
    // Users bring raw text, so decoding is fitted under the model's own mistakes.
    models.push(retune(model, dev, { predict: ['trees', 'frames'] }));
  }
  await writeModel(out, combineTasks(models));
  await rm(checkpoints, { recursive: true });
}

const { values } = parseArgs({
  options: { syntax: { type: 'string' }, out: { type: 'string', default: ENGLISH_MODEL_PATH } },
});
try {
  await rebuild(values);
} catch (error) {
  if (!(error instanceof SemroleError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
