import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Sentence } from '@semrole/core';
import { resolveCorpus } from '@semrole/datasets';
import { loadCorpus } from '@semrole/training/node';

/** A split of the English Web Treebank, with its text, trees and roles. */
export async function loadEwt(split: 'train' | 'dev' | 'test'): Promise<Sentence[]> {
  const { path, options } = resolveCorpus(`ewt:${split}`);
  return (await loadCorpus(path, options)) as Sentence[];
}

/** So many items, spread evenly over the list, since EWT is ordered by genre. */
export function evenSample<Item>(items: readonly Item[], count: number): Item[] {
  return Array.from(
    { length: count },
    (_, index) => items[Math.floor((index * items.length) / count)],
  );
}

export function tokenCount(sentences: readonly Sentence[]): number {
  return sentences.reduce((total, { tokens }) => total + tokens.length, 0);
}

export async function writeRecords(path: string, records: Iterable<object>): Promise<void> {
  await writeLines(
    path,
    [...records].map((record) => JSON.stringify(record)),
  );
}

async function writeLines(path: string, lines: Iterable<string>): Promise<void> {
  await pipeline(function* () {
    for (const line of lines) yield `${line}\n`;
  }, createWriteStream(path));
}

function nonsenseWord(index: number): string {
  const letters = index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]);
  return `zo${letters}ed`;
}

/** The dev sentences again and again, a line each, with one word that no other line has. */
export async function writeLongText(
  path: string,
  sentences: readonly Sentence[],
  count: number,
): Promise<void> {
  function* lines(): Generator<string> {
    for (let index = 0; index < count; index++) {
      // A prime stride visits every sentence, and mixes the genres even in a short text.
      const { text, tokens } = sentences[(index * 7919) % sentences.length];
      const { start, end } = tokens[index % tokens.length];
      yield text.slice(0, start) + nonsenseWord(index) + text.slice(end);
    }
  }
  await writeLines(path, lines());
}
