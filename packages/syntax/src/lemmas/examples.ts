import type { Sentence } from '@semrole/core';
import type { Example } from './suffix-rules.js';

export function tagKey(upos: string, xpos: string): string {
  return `${upos}\t${xpos}`;
}

function entryOf<Inner>(outer: Map<string, Map<string, Inner>>, key: string): Map<string, Inner> {
  const inner = outer.get(key) ?? new Map<string, Inner>();
  outer.set(key, inner);
  return inner;
}

function commonest(counts: ReadonlyMap<string, number>): string {
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** For each pair of tags, its distinct words, each with the lemma that it has most often. */
export function examplesByTag(sentences: readonly Sentence[]): Map<string, Example[]> {
  const tags = new Map<string, Map<string, Map<string, number>>>();
  for (const { tokens } of sentences) {
    for (const { text, lemma, upos = '', xpos = '' } of tokens) {
      if (!lemma) continue;
      const counts = entryOf(entryOf(tags, tagKey(upos, xpos)), text);
      counts.set(lemma, (counts.get(lemma) ?? 0) + 1);
    }
  }
  return new Map(
    [...tags].map(([tag, words]) => [
      tag,
      [...words].map(([word, counts]): Example => [word, commonest(counts)]),
    ]),
  );
}
