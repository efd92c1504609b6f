import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SemroleError } from '@semrole/core';
import { readThrough } from '../check.js';
import { forEachSplit, type CorpusSource, type Dataset, type Download } from '../dataset.js';
import { arrange, requireFile } from '../files.js';
import { countFrames } from './count-frames.js';
import { SPLITS_15, SPLITS_17, type Documents } from './framenet-splits.js';

const ADDRESS = 'https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora';

interface Release {
  version: string;
  licence: string;
  published: Download['published'];
  digest: string;
  documents: Documents;
}

/** From the release's `lu` folder, or else from records beside it, which hold no dev or test sentence. */
function exemplars(path: string, version: string, { dev, test }: Documents): CorpusSource {
  if (existsSync(join(path, 'lu'))) {
    return { path, options: { format: 'framenet', exemplars: { without: [...dev, ...test] } } };
  }
  const records = join(dirname(path), `exemplars-${version}.jsonl.gz`);
  if (existsSync(records)) return { path: records, options: { format: 'jsonl', exemplars: true } };
  const name = `framenet-${version}`;
  throw new SemroleError(
    'MISSING_DATA',
    `this copy of ${name} has no lu folder of exemplar sentences`,
    `fetch ${name} again with \`force\`, to get the whole release`,
    { file: path },
  );
}

function framenet({ version, licence, published, digest, documents }: Release): Dataset {
  const name = `framenet-${version}`;
  const release = `fndata-${version}`;
  return {
    info: {
      name,
      description: 'FrameNet frames, annotated documents and exemplar sentences',
      version: `release ${version}`,
      licence,
      credit: 'International Computer Science Institute (Fillmore and Baker 2010)',
    },
    downloads: [{ url: `${ADDRESS}/framenet_v${version.replace('.', '')}.zip`, published }],
    needs: `a folder or archive of FrameNet ${version}, with its frame and fulltext folders`,
    select: (path) => /(?:^|\/)((?:frame|fulltext|lu)\/[^/\\]+\.xml)$/.exec(path)?.[1],
    digest,
    folder: 'framenet',
    layouts: [[release], [`${release}.tar.gz`]],
    async prepare(files, output) {
      const path = join(output, release);
      for (const document of Object.values(documents).flat()) {
        requireFile(files, `fulltext/${document}`);
      }
      await arrange(files, path);
      const { count, notes } = await countFrames(path);
      await readThrough({ path, options: { format: 'framenet' } });
      const hasExemplars = existsSync(join(path, 'lu'));
      return [
        `frames: ${count}, ${hasExemplars ? 'with' : 'without'} exemplar sentences`,
        ...notes,
      ];
    },
    splits: {
      ...forEachSplit((split) => (path: string): CorpusSource => ({
        path,
        options: { format: 'framenet', documents: documents[split] },
      })),
      exemplars: (path) => exemplars(path, version, documents),
    },
    lexicon: name,
  };
}

export const framenet15 = framenet({
  version: '1.5',
  licence: "CC BY by its release notes; NLTK's index lists it as non-commercial",
  published: { bytes: 69_337_891, md5: 'cf68365950b2f048bcb48619de81f50a' },
  digest: '8b71afd733cf76d2e4e6e3091c3ce54bd34b68d6df8912de58e13ecf2240c138',
  documents: SPLITS_15,
});

export const framenet17 = framenet({
  version: '1.7',
  licence: 'CC BY',
  published: { bytes: 99_207_152, md5: 'aaef1cfdcf37000cf2a5c562407fbddb' },
  digest: 'bdef1cb51deb500c0ecf977169ff993427dac70f149c3eeecba48b302c785093',
  documents: SPLITS_17,
});
