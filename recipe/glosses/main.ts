// Rebuilds the bundled glosses from the frame files that the bundled models use, under SEMROLE_DATA.
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readLexicon } from '@semrole/corpus-readers/node';
import { resolveResource } from '@semrole/datasets';
import { englishModelPath } from '@semrole/model-en';
import { encodeGlosses } from '@semrole/pipeline';
import { reworded } from './wording.js';

const lexicons = await Promise.all(
  ['propbank-frames', 'framenet-1.7'].map((name) => readLexicon(resolveResource(name))),
);
writeFileSync(
  join(dirname(englishModelPath()), 'glosses.jsonl'),
  encodeGlosses(lexicons.map(reworded)),
);
