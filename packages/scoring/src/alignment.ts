import {
  failureOf,
  SemroleError,
  type Sentence,
  type SentenceRecord,
  type Span,
  type Token,
} from '@semrole/core';
import type { Side } from './matching.js';

/** Names the place of some spans, so that gold's and the system's names agree where they do. */
export type Alignment = (spans: readonly Span[], side: Side) => string;

/** What column formats write for a word that they do not know. */
const PLACEHOLDERS = new Set(['_', '-', '[WORD]']);

const byTokens: Alignment = (spans) => spans.join(' ');

function withoutSpace(text: string): string {
  return text.replace(/\s+/g, '');
}

/** Each token's range of characters. White space is not counted, so it may differ. */
function characterRanges(text: string, tokens: readonly Token[]): Span[] {
  let [cursor, count] = [0, 0];
  const countTo = (offset: number): number => {
    count += withoutSpace(text.slice(cursor, offset)).length;
    cursor = offset;
    return count;
  };
  return tokens.map(({ start, end }) => [countTo(start), countTo(end)]);
}

function byCharacters(gold: Sentence, system: SentenceRecord): Alignment {
  const ranges = {
    gold: characterRanges(gold.text, gold.tokens),
    system: characterRanges(system.text, system.tokens ?? []),
  };
  return (spans, side) =>
    spans.map(([start, end]) => [ranges[side][start][0], ranges[side][end - 1][1]]).join(' ');
}

/** Files spell a few words their own way, as in `-LRB-`. Another sentence differs in most. */
function haveLikeWords(gold: readonly Token[], system: readonly Token[]): boolean {
  const isWord = (text: string): boolean => !PLACEHOLDERS.has(text) && /[\p{L}\p{N}]/u.test(text);
  let balance = 0;
  gold.forEach(({ text }, index) => {
    const other = system[index].text;
    if (isWord(text) && isWord(other))
      balance += text.toLowerCase() === other.toLowerCase() ? 1 : -1;
  });
  return balance >= 0;
}

function describe({ id, text, tokens = [] }: SentenceRecord): string {
  const opening = JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
  const name = id === undefined ? '' : ` ${JSON.stringify(id)}`;
  return `sentence${name} (${opening}, ${tokens.length} tokens)`;
}

/**
 * Aligns two versions of a sentence by token, or by character if their tokens differ and
 * `mayRetokenise` allows it. A record that failed to be labelled aligns with any sentence.
 */
export function align(gold: Sentence, system: SentenceRecord, mayRetokenise: boolean): Alignment {
  const { tokens = [] } = system;
  const isSameLength = tokens.length === gold.tokens.length;
  if (isSameLength && tokens.every(({ text }, index) => text === gold.tokens[index].text)) {
    return byTokens;
  }
  const isSameText = withoutSpace(gold.text) === withoutSpace(system.text);
  if (isSameText && mayRetokenise) return byCharacters(gold, system);
  if (failureOf(system) || (isSameLength && haveLikeWords(gold.tokens, tokens))) return byTokens;
  throw new SemroleError(
    'MISALIGNED',
    `the gold ${describe(gold)} does not match the system's ${describe(system)}`,
    isSameText
      ? 'label the gold tokens, or score with the end-to-end metric'
      : 'give the same sentences in the same order',
  );
}
