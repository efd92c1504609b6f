import type { Token } from '@semrole/core';
import { addressEnd } from './addresses.js';
import { withPlainApostrophes } from './apostrophes.js';
import { FUSED_WORDS } from './word-lists.js';
import { numberEnd } from './numbers.js';
import { matchEnd, matchesAt, runEnd } from './scanning.js';
import { clusterEnd, symbolEnd } from './symbols.js';
import { wordEnd } from './words.js';

const SPACE = /\s{1,256}/y;

/** Most tokens are these, and need none of the other rules. */
const PLAIN = /[A-Za-z]{1,32}(?=,?\s)|[,.](?=\s)|["()[\]{}/%&](?![^ -~])/y;
const MAY_OPEN_WORD = /[\p{L}\p{N}_'’`]/uy;

const RULES = [addressEnd, numberEnd, wordEnd];
const LONGEST_FUSED_WORD = 8;

function tokenEnd(text: string, start: number): number {
  const plainEnd = matchEnd(PLAIN, text, start);
  if (plainEnd > start) return plainEnd;
  if (matchesAt(MAY_OPEN_WORD, text, start)) {
    for (const rule of RULES) {
      const end = rule(text, start);
      if (end > start) return clusterEnd(text, end);
    }
  }
  return clusterEnd(text, symbolEnd(text, start));
}

function tokenAt(text: string, start: number, end: number): Token {
  return { text: text.slice(start, end), start, end };
}

/**
 * The first token from `index` on, in a text with plain apostrophes; at the text's end it is empty.
 * An abbreviation keeps its full stop, and "cannot" is still whole.
 */
export function tokenFrom(text: string, index: number): Token {
  const start = runEnd(SPACE, text, index);
  return tokenAt(text, start, start < text.length ? tokenEnd(text, start) : start);
}

/** The length of "can" in "cannot", or undefined for a word that is not two. */
export function fusedCut(word: string): number | undefined {
  return word.length > LONGEST_FUSED_WORD ? undefined : FUSED_WORDS.get(word.toLowerCase());
}

export function isAbbreviation({ text }: Token): boolean {
  return text.endsWith('.') && /^\p{L}/u.test(text);
}

/** A sentence's tokens, up to `limit` of them. */
export function firstTokens(text: string, limit: number = Infinity): Token[] {
  const plain = withPlainApostrophes(text);
  const tokens: Token[] = [];
  let start = runEnd(SPACE, plain, 0);
  while (start < text.length && tokens.length < limit) {
    const token = tokenAt(text, start, tokenEnd(plain, start));
    const next = runEnd(SPACE, plain, token.end);
    // The full stop of a final "etc." is the sentence's.
    const isFinalAbbreviation = next === text.length && isAbbreviation(token);
    const cut = isFinalAbbreviation ? token.text.length - 1 : fusedCut(token.text);
    if (cut === undefined) tokens.push(token);
    else tokens.push(tokenAt(text, start, start + cut), tokenAt(text, start + cut, token.end));
    start = next;
  }
  return tokens.length > limit ? tokens.slice(0, limit) : tokens;
}

/**
 * Splits one sentence into tokens as the English Web Treebank does. Nothing is rewritten: each
 * token is its slice of the text, and only white space lies between tokens.
 */
export function tokenise(text: string): Token[] {
  return firstTokens(text);
}
