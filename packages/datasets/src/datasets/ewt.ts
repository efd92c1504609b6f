import { dirname, join } from 'node:path';
import { readThrough } from '../check.js';
import { forEachSplit, SPLITS, type CorpusSource, type Dataset, type Split } from '../dataset.js';
import { writeGzip } from '../files.js';
import { joinSplit } from './ewt-join.js';

const PROPBANK_COMMIT = '4abade0b53ce4a181e1d98b3518101c1a44d395a';
const UD_COMMIT = '458b69f3824b6490322a8e2f8fd020dd8bd74be7';

const SPLIT_LIST = /(?:^|\/)evaluation\/(ewt\.(?:train|dev|test)\.txt)$/;
const SKELETON = /(?:^|\/)google\/ewt\/(\w+)\/00\/([^/]+\.xml\.gold_skel)$/;
const TREES = /(?:^|\/)not-to-release\/sources\/(\w+)\/([^/]+\.xml\.conllu)$/;

function fileNames(split: Split): [roles: string, trees: string] {
  return [`ewt-${split}.gold_conll.gz`, `ewt-${split}.conllu.gz`];
}

function corpusIn(folder: string, split: Split): CorpusSource {
  const [path, trees] = fileNames(split).map((name) => join(folder, name));
  return { path, options: { format: 'propbank', trees } };
}

export const ewt: Dataset = {
  info: {
    name: 'ewt',
    description: 'PropBank spans on the English Web Treebank, with Universal Dependencies trees',
    version: `propbank-release ${PROPBANK_COMMIT.slice(0, 7)} with UD r2.7`,
    licence: 'CC BY-SA 4.0',
    credit:
      'University of Colorado Boulder (Palmer et al. 2005, Pradhan et al. 2022); Stanford University (Silveira et al. 2014)',
  },
  downloads: [
    { url: `https://github.com/propbank/propbank-release/archive/${PROPBANK_COMMIT}.tar.gz` },
    { url: `https://github.com/UniversalDependencies/UD_English-EWT/archive/${UD_COMMIT}.tar.gz` },
  ],
  needs: 'a folder or archive that holds both propbank-release and UD_English-EWT',
  select: (path) =>
    (SPLIT_LIST.exec(path) ?? SKELETON.exec(path) ?? TREES.exec(path))?.slice(1).join('/'),
  digest: '6d5ae1ebca4591e93ded5e7da756f1e36749f00fbb0551c285d3fc114e0d9ff3',
  folder: 'ewt',
  layouts: [SPLITS.flatMap(fileNames)],
  async prepare(files, output) {
    const notes: string[] = [];
    for (const split of SPLITS) {
      const { roles, trees, dropped } = await joinSplit(files, split);
      const [rolesName, treesName] = fileNames(split);
      await writeGzip(roles, join(output, rolesName));
      await writeGzip(trees, join(output, treesName));
      await readThrough(corpusIn(output, split));
      notes.push(`${split}: sentences kept ${roles.length}, without matching roles ${dropped}`);
    }
    return notes;
  },
  splits: forEachSplit((split) => (firstFile: string) => corpusIn(dirname(firstFile), split)),
  lexicon: 'propbank-frames',
};
