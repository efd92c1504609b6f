import { mixHash, NO_HEAD, type Scheme } from '@semrole/core';
import type { AnnotatedParse } from './examples.js';
import type { WordSpace } from './word-space.js';
import type { Parse } from './parse.js';
import { namingWords } from './units.js';

/** The key and index of the block for the predicate's own words. A lexicon's unit has no other. */
export const TARGET = 0;
const [NEIGHBOURS, DEPENDENTS, BEFORE, AFTER, MARKERS, GOVERNOR] = [1, 2, 3, 4, 5, 6];
const FIXED_BLOCKS = [TARGET, NEIGHBOURS, DEPENDENTS, BEFORE, AFTER, MARKERS, GOVERNOR];
const [UP, DOWN] = [7, 8];

/** The words at most two arcs up and then at most one down, each with the key of its path. */
function pathsFrom(parse: Parse, token: number): [word: number, path: number][] {
  const paths: [number, number][] = [];
  let [below, node, upward] = [NO_HEAD, token, 0];
  for (let height = 0; height <= 2 && node !== NO_HEAD; height++) {
    if (height > 0) paths.push([node, upward]);
    for (const child of parse.dependents(node)) {
      if (child !== below)
        paths.push([child, mixHash(mixHash(upward, DOWN), parse.relationKey(child))]);
    }
    upward = mixHash(mixHash(upward, UP), parse.relationKey(node));
    [below, node] = [node, parse.tree.heads[node]];
  }
  return paths;
}

/** The keys of the input's blocks: the commonest relations of dependents and paths to arguments. */
export function chooseBlocks(
  corpus: readonly AnnotatedParse[],
  scheme: Scheme,
  mostPaths: number,
): Int32Array {
  const counts = new Map<number, number>();
  for (const { parse, propositions } of corpus) {
    for (const { predicate, arguments: roles = [] } of propositions) {
      const token = parse.highest(namingWords(predicate, scheme));
      const heads = roles.map(({ span }) => parse.tree.spanHead(span));
      for (const [word, path] of pathsFrom(parse, token)) {
        if (parse.tree.heads[word] === token || heads.includes(word))
          counts.set(path, (counts.get(path) ?? 0) + 1);
      }
    }
  }
  const commonest = [...counts].sort((first, second) => second[1] - first[1]).slice(0, mostPaths);
  return Int32Array.from([...FIXED_BLOCKS, ...commonest.map(([path]) => path)]);
}

/** One non-zero block of the input. */
export interface Block {
  index: number;
  vector: Float32Array;
}

/** Each block holds the mean direction of the word vectors found at its place. */
export function inputBlocks(
  parse: Parse,
  words: readonly number[],
  space: WordSpace,
  blockOf: (key: number) => number,
): Block[] {
  const token = parse.highest(words);
  const members = new Map<number, number[]>();
  const place = (key: number, word: number): void => {
    const index = blockOf(key);
    if (index < 0 || !parse.has(word) || (key !== TARGET && words.includes(word))) return;
    members.set(index, [...(members.get(index) ?? []), word]);
  };
  for (const word of words) place(TARGET, word);
  for (const [word, path] of pathsFrom(parse, token)) place(path, word);
  for (const child of parse.dependents(token)) {
    place(DEPENDENTS, child);
    place(MARKERS, parse.marker(child));
  }
  place(GOVERNOR, parse.tree.heads[token]);
  place(BEFORE, words[0] - 1);
  place(AFTER, words[words.length - 1] + 1);
  for (const word of parse.contentAround(token)) place(NEIGHBOURS, word);
  return [...members].flatMap(([index, found]) => {
    const vector = space.ofTokens(parse, found);
    return vector ? [{ index, vector }] : [];
  });
}
