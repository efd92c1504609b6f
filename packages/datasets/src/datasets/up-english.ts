import { createReadStream } from 'node:fs';
import { dirname, join } from 'node:path';
import { readThrough } from '../check.js';
import { forEachSplit, SPLITS, type CorpusSource, type Dataset, type Split } from '../dataset.js';
import { requireFile, writeGzip } from '../files.js';

const COMMIT = 'b955f2aa8295834fcd0256c131de641116a8443a';
const ADDRESS = `https://raw.githubusercontent.com/UniversalPropositions/UP-1.0/${COMMIT}/UP_English-EWT`;

function fileName(split: Split): string {
  return `en_ewt-up-${split}.conllu`;
}

function corpusIn(folder: string, split: Split): CorpusSource {
  return { path: join(folder, `${fileName(split)}.gz`), options: { format: 'up' } };
}

export const upEnglish: Dataset = {
  info: {
    name: 'up-english',
    description: 'PropBank roles on the head words of the English Web Treebank',
    version: `UP-1.0 ${COMMIT.slice(0, 7)}`,
    licence: 'CDLA-Sharing-1.0',
    credit: 'Universal Propositions (Akbik et al. 2015)',
  },
  downloads: SPLITS.map((split) => ({ url: `${ADDRESS}/${fileName(split)}` })),
  needs: 'a folder or archive that holds en_ewt-up-train.conllu and its dev and test files',
  select: (path) => SPLITS.map(fileName).find((name) => `/${path}`.endsWith(`/${name}`)),
  digest: '6ed522fab563d186f276484bd4df7d307f1f29626d83d1ffd78f8bd22278b00f',
  folder: 'up-english',
  layouts: [SPLITS.map((split) => `${fileName(split)}.gz`)],
  async prepare(files, output) {
    for (const split of SPLITS) {
      const corpus = corpusIn(output, split);
      await writeGzip(createReadStream(requireFile(files, fileName(split))), corpus.path);
      await readThrough(corpus);
    }
    return [];
  },
  splits: forEachSplit((split) => (firstFile: string) => corpusIn(dirname(firstFile), split)),
  lexicon: 'propbank-frames',
};
