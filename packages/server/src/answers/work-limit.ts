import type { LocatedRecord, SentenceRecord } from '@semrole/core';
import type { Job } from '@semrole/io';
import { Refusal } from '../refusal.js';

/** So few readings cost little more than labelling does, which the size of a body already bounds. */
const FREE_READINGS = 10;

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
/** Every reading repeats its words, so a long one counts as several. */
const LONG_WORD = 20;

/** The most predicates that a record can have in one scheme. Counting stops beyond `enough`. */
function countWords(
  { text, tokens = [], propositions = [] }: SentenceRecord,
  enough: number,
): number {
  const found = text.matchAll(WORD);
  let words = 0;
  while (words <= enough && !found.next().done) words++;
  return Math.max(words, tokens.length, propositions.length, text.length / LONG_WORD);
}

/** Refuses, before any of it is labelled, a request whose words times `k-best` are over `most`. */
export async function checkWork(
  records: AsyncIterable<LocatedRecord>,
  { kBest = 1, scheme }: Job,
  most: number,
): Promise<AsyncIterable<LocatedRecord> | LocatedRecord[]> {
  if (kBest <= FREE_READINGS) return records;
  const mostWords = Math.floor(most / kBest / (scheme === 'both' ? 2 : 1));
  const checked: LocatedRecord[] = [];
  let room = mostWords;
  for await (const located of records) {
    room -= Math.max(1, countWords(located.record, room));
    if (room < 0) {
      const problem = `with k-best=${kBest}, a request may hold ${mostWords.toLocaleString('en')} words`;
      const remedy = `send fewer, lower k-best, or start the server with a higher --max-readings`;
      throw new Refusal(413, 'LIMIT_EXCEEDED', `${problem}; ${remedy}`);
    }
    checked.push(located);
  }
  return checked;
}
