import { join } from 'node:path';
import type { Dataset } from '../dataset.js';
import { arrange } from '../files.js';

/** GUM's other genres may not be used commercially. */
const OPEN_DOCUMENT =
  /(?:^|\/)GUM_((?:academic|bio|court|interview|news|speech|textbook|vlog|voyage)_\w+)\.conllu$/;

/** The open documents of GUM's own dev and test splits. */
const GUM_DEV = {
  academic: 'discrimination eegimaa exposure librarians',
  bio: 'byron dvorak emperor jespersen',
  court: 'insanity loan mitigation negligence',
  interview: 'cyclone gaming hill libertarian',
  news: 'homeopathic iodine nasa sensitive',
  speech: 'austria impeachment inauguration newzealand',
  textbook: 'chemistry governments labor union',
  vlog: 'london portland radiology studying',
  voyage: 'athens coron oakland vavau',
};

function gumFile(path: string): string | undefined {
  const name = OPEN_DOCUMENT.exec(path)?.[1];
  if (name === undefined) return undefined;
  const [genre, title] = name.split('_') as [keyof typeof GUM_DEV, string];
  return `${GUM_DEV[genre].split(' ').includes(title) ? 'dev' : 'train'}/GUM_${name}.conllu`;
}

/** A corpus that the recipe reads as its publisher laid it out, from a folder or a packed copy. */
function corpus(
  repository: string,
  commit: string,
  packed: string,
  { info, ...own }: Pick<Dataset, 'select' | 'digest'> & { info: Omit<Dataset['info'], 'version'> },
): Dataset {
  return {
    ...own,
    info: { ...info, version: `commit ${commit.slice(0, 7)}` },
    downloads: [{ url: `https://github.com/${repository}/archive/${commit}.tar.gz` }],
    needs: `a folder or archive that holds ${repository}`,
    folder: 'coreference',
    layouts: [[info.name], [packed]],
    async prepare(files, output) {
      await arrange(files, join(output, info.name));
      return [`files: ${files.size}`];
    },
    splits: {},
  };
}

export const gum = corpus('UniversalDependencies/UD_English-GUM', 'afb41ee9', 'gum.tar.xz', {
  info: {
    name: 'gum',
    description: "Chains of mentions in GUM's nine openly licensed genres",
    licence: 'CC BY 4.0; texts CC BY, CC BY-SA or public domain',
    credit: 'Georgetown University Multilayer corpus (Zeldes 2017)',
  },
  select: gumFile,
  digest: '06b5d8ac881edc94235eec79bb78248a36ae047d085de249f8afef2f52b62d19',
});

export const litbank = corpus(
  'dbamman/litbank',
  '3e50db0ffc033d7ccbb94f4d88f6b99210328ed8',
  'litbank-coref.tar.xz',
  {
    info: {
      name: 'litbank',
      description: 'Chains of mentions in the openings of 100 novels',
      licence: 'CC BY 4.0',
      credit: 'LitBank (Bamman et al. 2020)',
    },
    select: (path) => /(?:^|\/)(coref\/conll\/[^/\\]+\.conll)$/.exec(path)?.[1],
    digest: '5debcfe6d55942063ff60c20bceb1ca629c33d932b81647f6b877f3cd300459b',
  },
);

export const gap = corpus(
  'google-research-datasets/gap-coreference',
  '83135f26025cdd705c04f77e940d0c9201116b80',
  'gap.tar.xz',
  {
    info: {
      name: 'gap',
      description: 'Passages of Wikipedia, each with a pronoun and two names',
      licence: 'Apache 2.0',
      credit: 'GAP (Webster et al. 2018)',
    },
    select: (path) => /(?:^|\/)(gap-(?:development|validation|test)\.tsv)$/.exec(path)?.[1],
    digest: '51ad780b4b88b82f8d635ccc66bc1e21e5e46784bbf48d682672e22e74cb420f',
  },
);
