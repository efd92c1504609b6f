import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { CorpusSource, Dataset } from '../dataset.js';
import { arrange } from '../files.js';
import { requirePresent } from '../storage.js';
import { countFrames } from './count-frames.js';
import { ewt } from './ewt.js';

interface Release {
  name: string;
  description: string;
  version: string;
  /** A commit or a tag of the repository. */
  revision: string;
  digest: string;
}

function release({ name, description, version, revision, digest }: Release): Dataset {
  const entry = `propbank-frames-${version}`;
  return {
    info: {
      name,
      description,
      version: `release ${version}`,
      licence: 'CC BY-SA 4.0',
      credit: 'University of Colorado Boulder (Palmer et al. 2005)',
    },
    downloads: [{ url: `https://github.com/propbank/propbank-frames/archive/${revision}.tar.gz` }],
    needs: 'a folder or archive that holds the frames folder of propbank-frames',
    select: (path) => /(?:^|\/)(frames\/[^/\\]+\.xml)$/.exec(path)?.[1],
    digest,
    folder: 'propbank-frames',
    layouts: [[entry], [`${entry}.tar.gz`]],
    async prepare(files, output) {
      await arrange(files, join(output, entry));
      const { count, notes } = await countFrames(join(output, entry));
      return [`rolesets: ${count}`, ...notes];
    },
    splits: {},
  };
}

export const propbankFrames34 = release({
  name: 'propbank-frames-3.4',
  description: "A later release of PropBank's lexicon, which holds propbank-frames:examples",
  version: '3.4.0',
  revision: 'refs/tags/v3.4.0',
  digest: 'a24f83bf3158c247f2e8ba2f853f36f1caa41d7dd2c16b94a1adf5738bb578d5',
});

/** Release 3.1 does not say where in an example its roles lie, so the examples are those of 3.4. */
function examples(lexicon: string): CorpusSource {
  const root = dirname(dirname(lexicon));
  const without = ['dev', 'test']
    .map((split) => join(root, ewt.folder, `ewt-${split}.conllu.gz`))
    .filter((path) => existsSync(path));
  return { path: requirePresent(propbankFrames34, root), options: { frameExamples: { without } } };
}

export const propbankFrames: Dataset = {
  ...release({
    name: 'propbank-frames',
    description: "PropBank's lexicon of rolesets",
    version: '3.1',
    revision: 'ccafedadc65bbb73e8b0dfff47ade8bf4ae7db3e',
    digest: 'a55a0d0fa05112e0dec8e25d417a74a1656dbe4ba40c54e5ff0d130468cda244',
  }),
  splits: { examples },
  lexicon: 'propbank-frames',
};
