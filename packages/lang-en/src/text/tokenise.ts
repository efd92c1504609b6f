import type { Token } from '@semrole/core';
import { addressEnd } from './addresses.js';
import { FUSED_WORDS } from './word-lists.js';
import { numberEnd } from './numbers.js';
import { matchEnd, runEnd } from './scanning.js';
import { clusterEnd, symbolEnd } from './symbols.js';
import { wordEnd } from './words.js';

const SPACE = /\s{1,256}/y;

/** Most tokens are these, and need none of the other rules. */
const PLAIN = /[A-Za-z]{1,32}(?=,?\s)|[,.](?=\s)/y;

const RULES = [addressEnd, numberEnd, wordEnd];

function tokenEnd(text: string, start: number): number {
  const plainEnd = matchEnd(PLAIN, text, start);
  if (plainEnd > start) return plainEnd;
  for (const rule of RULES) {
    const end = rule(text, start);
    if (end > start) return clusterEnd(text, end);
  }
  return clusterEnd(text, symbolEnd(text, start));
}

function tokenAt(text: string, start: number, end: number): Token {
  return { text: text.slice(start, end), start, end };
}

/** The tokens of running text, in which every abbreviation keeps its full stop. */
export function scanTokens(text: string): Token[] {
  const tokens: Token[] = [];
  let start = runEnd(SPACE, text, 0);
  while (start < text.length) {
    const token = tokenAt(text, start, tokenEnd(text, start));
    const cut = FUSED_WORDS.get(token.text.toLowerCase());
    if (cut === undefined) tokens.push(token);
    else tokens.push(tokenAt(text, start, start + cut), tokenAt(text, start + cut, token.end));
    start = runEnd(SPACE, text, token.end);
  }
  return tokens;
}

export function isAbbreviation({ text }: Token): boolean {
  return text.endsWith('.') && /^\p{L}/u.test(text);
}

/**
 * Splits one sentence into tokens as the English Web Treebank does. Nothing is rewritten: each
 * token is its slice of the text, and only white space lies between tokens.
 */
export function tokenise(text: string): Token[] {
  const tokens = scanTokens(text);
  const last = tokens.at(-1);
  if (last && isAbbreviation(last)) {
    // The full stop of a final "etc." is the sentence's.
    const stop = last.end - 1;
    tokens.splice(-1, 1, tokenAt(text, last.start, stop), tokenAt(text, stop, last.end));
  }
  return tokens;
}
