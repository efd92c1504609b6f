import type { Span } from '@semrole/core';
import { AUXILIARIES, wordAt, type Words } from '../grammar/words.js';
import type { Name } from './names.js';
import { pronounAt } from './pronouns.js';
import { ARTICLES, NAMELESS } from './word-lists.js';

const OPENS_CLAUSE = /^(?:to|whether|if|because|how|why|when|where|what)$/;
const OPENS_ASIDE = /^(?:[,;:(—–]|who|whom|whose|which|that)$/;

function nameOfPiece(words: Words, [first, end]: Span): Name[] {
  const start = first + Number(ARTICLES.has(wordAt(words, first)));
  if (start >= end) return [];
  const span: Span = [start, end];
  if (end - start === 1 && pronounAt(words, start)) return [{ kind: 'pronoun', span }];
  if (end - start === 1 && NAMELESS.has(wordAt(words, start))) return [];
  const isProper = words.tokens.slice(start, end).every(({ text }) => /^[\p{Lu}&]/u.test(text));
  return [{ kind: isProper ? 'proper' : 'common', span }];
}

/** The names in a phrase by its words alone: what stands before its first aside, parted at "and". */
export function namesWithoutTree(words: Words, [start, end]: Span): Name[] {
  if (OPENS_CLAUSE.test(wordAt(words, start))) return [];
  const pieces: Span[] = [];
  let [first, word] = [start, start];
  for (; word < end && (word === start || !OPENS_ASIDE.test(wordAt(words, word))); word++) {
    const isVerb = /^VB[DPZ]?$/.test(words.tokens[word].xpos ?? '');
    if (isVerb || (word > start && AUXILIARIES.has(words.tokens[word].text))) return [];
    if (!/^(?:and|or)$/.test(wordAt(words, word))) continue;
    pieces.push([first, word]);
    first = word + 1;
  }
  return [...pieces, [first, word] as const].flatMap((piece) => nameOfPiece(words, piece));
}
