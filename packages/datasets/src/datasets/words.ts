import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { readClusters, readVectors } from '@semrole/corpus-readers/node';
import type { Dataset } from '../dataset.js';
import { requireFile, writeGzip } from '../files.js';

interface WordFile extends Pick<Dataset, 'info' | 'needs' | 'digest'> {
  /** The name that it is stored under, and the name that the pinned file goes by. */
  names: [stored: string, pinned: string];
  /** How to tell it from the other files of a folder or archive. */
  pattern: RegExp;
  countWords(path: string): Promise<number>;
}

function wordFile({ names, pattern, countWords, ...described }: WordFile): Dataset {
  const [stored] = names;
  return {
    ...described,
    downloads: [],
    select: (path) => (pattern.test(path) ? stored : undefined),
    loneFile: stored,
    folder: 'vectors',
    layouts: names.map((name) => [name]),
    async prepare(files, output) {
      await writeGzip(createReadStream(requireFile(files, stored)), join(output, stored));
      return [`words: ${await countWords(join(output, stored))}`];
    },
    splits: {},
  };
}

export const vectors = wordFile({
  info: {
    name: 'vectors',
    description: 'Word vectors in the text format of GloVe',
    version: 'GloVe 6B, 100 dimensions, 99,865 words',
    licence: 'PDDL',
    credit: 'Stanford University (Pennington et al. 2014)',
  },
  needs: 'a GloVe text file such as glove.6B.100d.txt, or a folder or archive with that file',
  digest: '69e97c90c9700dbd71a0427af9ebd1ea58f3483df14c994cea9dee8e8ab43d6c',
  names: ['vectors.txt.gz', 'glove.6B.100d.top100k.txt.gz'],
  pattern: /(?:^|\/)(?:glove\.6B\.100d[^/]*|vectors)\.txt$/,
  countWords: async (path) => (await readVectors(path)).words.length,
});

export const clusters = wordFile({
  info: {
    name: 'clusters',
    description: 'Brown clusters, as lines of bits and a word',
    version: '999 clusters from spacy-lookups-data 1.0.5',
    licence: 'MIT',
    credit: 'Explosion (spacy-lookups-data)',
  },
  needs: 'a file of Brown clusters, or a folder or archive with one .paths file',
  digest: 'dd8ceeffef87335c6cb5feac3fb5fdfe7db6e001a216a626f0ae607fe41299fb',
  names: ['clusters.paths.gz', 'brown-spacy-c1000.paths.gz'],
  pattern: /(?:^|[/.])paths$/,
  countWords: async (path) => (await readClusters(path)).size,
});
