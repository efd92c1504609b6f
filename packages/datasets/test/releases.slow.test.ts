import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '../../../test/support/workspace.js';
import { fetchDataset, listDatasets } from '../src/index.js';
import { readNamed } from './sources.js';

const data = process.env.SEMROLE_DATA ?? '';
const root = scratchFolder();
const TIMEOUT = 300_000;

const testWith = (path: string) => (data && existsSync(join(data, path)) ? test : test.skip);

async function fingerprints(name: string, folder: string): Promise<string[]> {
  const records = await readNamed(name, folder);
  return records.map((record) => createHash('sha1').update(JSON.stringify(record)).digest('hex'));
}

const UPSTREAM = 'ewt/upstream-propbank-and-ud-r2.7.tar.gz';

testWith(UPSTREAM)(
  'the EWT join reproduces the prepared files',
  async () => {
    const { status } = await fetchDataset('ewt', { root, source: join(data, UPSTREAM) });
    expect(status).toBe('verified');
    for (const [split, sentences] of Object.entries({ train: 12_542, dev: 1974, test: 2062 })) {
      const joined = await fingerprints(`ewt:${split}`, root);
      expect(joined).toHaveLength(sentences);
      expect(joined).toEqual(await fingerprints(`ewt:${split}`, data));
    }
  },
  TIMEOUT,
);

for (const [name, source, corpus] of [
  ['up-english', 'up-english', 'up-english:dev'],
  ['framenet-1.5', 'framenet/fndata-1.5.tar.gz', 'framenet-1.5:dev'],
  ['framenet-1.7', 'framenet/fndata-1.7.tar.gz', 'framenet-1.7:dev'],
  ['propbank-frames', 'propbank-frames/propbank-frames-3.1.tar.gz'],
  ['vectors', 'vectors/glove.6B.100d.top100k.txt.gz'],
  ['clusters', 'vectors/brown-spacy-c1000.paths.gz'],
]) {
  testWith(source)(
    `${name} is imported and verified`,
    async () => {
      const { status, path } = await fetchDataset(name, { root, source: join(data, source) });
      expect(status).toBe('verified');
      expect(listDatasets({ root })).toContainEqual(expect.objectContaining({ name, path }));
      if (corpus)
        expect(await fingerprints(corpus, root)).toEqual(await fingerprints(corpus, data));
    },
    TIMEOUT,
  );
}

testWith('framenet/fndata-1.7.tar.gz')('one FrameNet release is not taken for the other', () => {
  const options = { root, force: true, source: join(data, 'framenet/fndata-1.7.tar.gz') };
  return expect(fetchDataset('framenet-1.5', options)).rejects.toThrow('source is framenet-1.7');
});
