// A record that is not split may still hold several sentences. Each is labelled alone, so that no
// role crosses a break, and they are then joined into one record with a root for each.
import type { Language, Proposition, Sentence, SentenceRecord } from '@semrole/core';
import { contextOf } from '../stages/text.js';
import { moved } from './token-places.js';

/** A sentence of a record, and where in the record's text it starts. */
export interface InnerSentence<Kind extends SentenceRecord = SentenceRecord> {
  sentence: Kind;
  start: number;
}

/** By their offsets, the tokens before which no given arc or predicate is left open. */
function freeTokens({ tokens = [], propositions = [] }: SentenceRecord): Map<number, number> {
  const reach = tokens.map((_, token) => token);
  const tie = (...tied: number[]): void => {
    const first = Math.min(...tied);
    reach[first] = Math.max(reach[first], ...tied);
  };
  tokens.forEach(({ head }, token) => tie(token, head ?? token));
  for (const { predicate } of propositions) {
    for (const [start, end] of predicate.spans) tie(predicate.token, start, end - 1);
  }
  const free = new Map<number, number>();
  reach.reduce((furthest, own, token) => {
    if (furthest < token) free.set(tokens[token].start, token);
    return Math.max(furthest, own);
  }, -1);
  return free;
}

/** Given tokens are one sentence, unless their tree has several roots, as an earlier result may. */
export function innerSentences(record: SentenceRecord, language: Language): InnerSentence[] {
  const { text, tokens, propositions } = record;
  const whole = [{ sentence: record, start: 0 }];
  if (tokens && tokens.filter(({ head }) => head === null).length < 2) return whole;
  const free = freeTokens(record);
  const ranges = language
    .splitSentences(text)
    .filter(({ start }, index) => index === 0 || !tokens || free.has(start));
  if (ranges.length < 2) return whole;

  const firstTokens = ranges.map(({ start }, index) => (index > 0 && free.get(start)) || 0);
  const owners = tokens?.map(() => 0) ?? [];
  firstTokens.forEach((first, index) => owners.fill(index, first, firstTokens[index + 1]));
  const given = ranges.map((): Proposition[] => []);
  for (const each of propositions ?? []) given[owners[each.predicate.token]].push(each);
  return ranges.map((range, index) => {
    // Whatever stands between two sentences stays with the first, so that no token is lost.
    const start = index === 0 ? 0 : range.start;
    const first = firstTokens[index];
    const layers = {
      tokens: tokens?.slice(first, firstTokens[index + 1]),
      propositions: propositions && given[index],
    };
    const sentence = {
      text: text.slice(start, ranges[index + 1]?.start),
      ...contextOf(record, range, index === 0),
      ...moved(layers, (token) => token - first, -start),
    };
    return { sentence, start };
  });
}

/** The record with the layers of all its sentences. */
export function joinSentences(
  record: SentenceRecord,
  sentences: readonly InnerSentence<Sentence>[],
): Sentence {
  if (sentences.length === 1) return sentences[0].sentence;
  let count = 0;
  const layers = sentences.map(({ sentence, start }) => {
    const first = count;
    count += sentence.tokens.length;
    return moved(sentence, (token) => token + first, start);
  });
  return {
    ...record,
    tokens: layers.flatMap(({ tokens = [] }) => tokens),
    propositions: layers.flatMap(({ propositions = [] }) => propositions),
  };
}
