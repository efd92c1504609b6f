import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { readVectors } from '@semrole/corpus-readers/node';
import { resolveResource } from '@semrole/datasets';
import type { Model } from '@semrole/pipeline';
import { writeWhole } from '../work.js';
import { loadCorpora, loadGum } from './corpora/index.js';
import { learnGivenNames } from './given-names.js';
import { layGroundwork, type Groundwork } from './groundwork.js';
import { trainPart } from './part.js';
import { read } from './readings.js';

async function groundworkIn(folder: string, reader: Model): Promise<Groundwork> {
  const path = join(folder, 'groundwork.bin');
  if (!existsSync(path)) {
    const corpora = await loadCorpora(folder);
    const names = learnGivenNames(corpora.gap, await readVectors(resolveResource('vectors')));
    writeWhole(path, serialize(layGroundwork(reader, corpora, names)));
  }
  return deserialize(readFileSync(path)) as Groundwork;
}

/**
 * The model with a ranker for its own encoder. It fetches the corpora that are missing. The first
 * call leaves in `folder` what all models share, so give it the fast one first.
 */
export async function withCoreference(model: Model, folder: string): Promise<Model> {
  const groundwork = await groundworkIn(folder, model);
  const readings = (await loadGum('train', folder)).map((text) => read(text, model));
  return model.withComponent(trainPart(readings, model.encoder?.width ?? 0, groundwork));
}
