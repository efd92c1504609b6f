import { join } from 'node:path';
import type { Dataset } from '../dataset.js';
import { arrange } from '../files.js';
import { countFrames } from './count-frames.js';

const COMMIT = 'ccafedadc65bbb73e8b0dfff47ade8bf4ae7db3e';
const RELEASE = 'propbank-frames-3.1';

export const propbankFrames: Dataset = {
  info: {
    name: 'propbank-frames',
    description: "PropBank's lexicon of rolesets",
    version: 'release 3.1',
    licence: 'CC BY-SA 4.0',
    credit: 'University of Colorado Boulder (Palmer et al. 2005)',
  },
  downloads: [{ url: `https://github.com/propbank/propbank-frames/archive/${COMMIT}.tar.gz` }],
  needs: 'a folder or archive that holds the frames folder of propbank-frames',
  select: (path) => /(?:^|\/)(frames\/[^/\\]+\.xml)$/.exec(path)?.[1],
  digest: 'a55a0d0fa05112e0dec8e25d417a74a1656dbe4ba40c54e5ff0d130468cda244',
  folder: 'propbank-frames',
  layouts: [[RELEASE], [`${RELEASE}.tar.gz`]],
  async prepare(files, output) {
    await arrange(files, join(output, RELEASE));
    const { count, notes } = await countFrames(join(output, RELEASE));
    return [`rolesets: ${count}`, ...notes];
  },
  splits: {},
};
