// Trains the part "coreference" for each model file in turn, writes it into the file, and scores it.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { englishModelPath } from '@semrole/model-en';
import { Labeller } from '@semrole/pipeline';
import { readModel, writeModel } from '@semrole/pipeline/node';
import { loadGum } from './corpora/index.js';
import { withCoreference } from './index.js';
import { scoreReferents } from './score.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { work: { type: 'string', default: '.cache/recipe' } },
});
const folder = join(values.work, 'coreference');
const bundled = [englishModelPath('english-fast'), englishModelPath('english')];

for (const file of positionals.length > 0 ? positionals : bundled) {
  const model = await withCoreference(await readModel(file), folder);
  await writeModel(file, model);
  console.log(file, scoreReferents(new Labeller(model), await loadGum('dev', folder)));
}
