import { readFile } from 'node:fs/promises';
import type { Gathered, Split } from '../dataset.js';
import { requireFile } from '../files.js';

/** One split's sentences in both layouts, each ending in a blank line. */
export interface JoinedSplit {
  roles: string[];
  trees: string[];
  /** Sentences without a skeleton, or whose tokens differ in number from the skeleton's. */
  dropped: number;
}

/** A word's line in CoNLL-U: not a comment, a range or an empty node. */
const WORD_LINE = /^\d+\t/;
const WORD_COLUMN = 3;

async function readBlocks(path: string | undefined): Promise<string[][]> {
  const text = path === undefined ? '' : await readFile(path, 'utf8');
  return text
    .trim()
    .split(/\r?\n\s*\n/)
    .filter((block) => block !== '')
    .map((block) => block.split(/\r?\n/));
}

/** Fills a skeleton's `[WORD]` column from the tree, if the two have as many tokens. */
function fillSkeleton(skeleton: readonly string[], tree: readonly string[]): string[] | undefined {
  const words = tree.filter((line) => WORD_LINE.test(line)).map((line) => line.split('\t')[1]);
  if (words.length !== skeleton.length) return undefined;
  return skeleton.map((line, token) =>
    // A space inside a word would read as a new column.
    line.trim().split(/\s+/).with(WORD_COLUMN, words[token].replace(/\s/g, '_')).join(' '),
  );
}

/** PropBank publishes EWT's roles without its words, which Universal Dependencies has. */
export async function joinSplit(files: Gathered, split: Split): Promise<JoinedSplit> {
  const joined: JoinedSplit = { roles: [], trees: [], dropped: 0 };
  const list = await readFile(requireFile(files, `ewt.${split}.txt`), 'utf8');
  for (const [, genre, name] of list.matchAll(/(\w+)\/00\/(\S+?\.xml)/g)) {
    const trees = await readBlocks(requireFile(files, `${genre}/${name}.conllu`));
    const skeletons = await readBlocks(files.get(`${genre}/${name}.gold_skel`));
    trees.forEach((tree, index) => {
      const roles = skeletons.length === trees.length && fillSkeleton(skeletons[index], tree);
      if (!roles) joined.dropped++;
      else {
        joined.roles.push(`${roles.join('\n')}\n\n`);
        joined.trees.push(`${tree.join('\n')}\n\n`);
      }
    });
  }
  return joined;
}
