import { spanContains, type Span } from '@semrole/core';
import { dependents, governor, opening, PREPOSITIONS, wordAt, type Words } from './words.js';

const COMPOUND_PREPOSITION = new RegExp(
  '^(?:(?:according|due|prior|pursuant|next|owing|thanks|subject) to|(?:ahead|because|instead|out' +
    '|outside|regardless) of|(?:along|together) with|(?:apart|away) from|as of' +
    '|in (?:order to|accordance with|front of|spite of|(?:exchange|return) for)|on (?:behalf|top) of) ',
);

const RELATIVE_PRONOUN = /^(?:that|when|where|which|who|whom|whose|why)$/;

const NUMBER =
  '(?:[$€£¥]|\\d|half|a (?:half|third|quarter|dozen|hundred|thousand|[mb]illion)|one|two|three|four|five' +
  '|six|seven|eight|nine|ten\\b|eleven|twelve|\\w+teen\\b|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)';
/** Words that belong to an amount: "at least 60%", "over half", "up to $5". */
const QUANTITY = new RegExp(
  '^(?:at (?:least|most|best|worst)\\b|as (?:many|much|few|little|high|low|long) as|in excess of' +
    `|(?:about|above|around|below|between|near|over|under|up to|close to) (?:[a-z]{1,3} ?(?=[$€£\\d]))?${NUMBER})`,
);

/** "In May we left" is a clause, and the "off" of "off limits" part of its phrase. */
function opensSomethingElse(words: Words, span: Span): boolean {
  const [start] = span;
  if (!words.tree) return false;
  const subjects = dependents(words, words.tree.spanHead(span), /^(?:[nc]subj|expl)/);
  return (
    subjects.some((subject) => spanContains(span, subject)) ||
    governor(words, start, /^(?:advmod|amod|compound|nummod|quantmod)/) !== undefined
  );
}

function prepositionLength(words: Words, span: Span): number {
  if (QUANTITY.test(opening(words, span))) return 0;
  const compound = COMPOUND_PREPOSITION.exec(opening(words, span))?.[0];
  if (compound) return compound.trim().split(' ').length;
  const isPreposition = PREPOSITIONS.has(wordAt(words, span[0]));
  const isName = words.tokens[span[0]].upos === 'PROPN';
  return Number(isPreposition && !isName && !opensSomethingElse(words, span));
}

function isPossessive(words: Words, index: number): boolean {
  const { text, xpos } = words.tokens[index];
  const isAfterPlural = /^['’]$/.test(text) && wordAt(words, index - 1).endsWith('s');
  return xpos === undefined ? wordAt(words, index) === "'s" || isAfterPlural : xpos === 'POS';
}

/** The words that only tie a phrase to its predicate: "by" in "by the widow", "'s" in "Ada's". */
export function markerOf(words: Words, span: Span): Span | undefined {
  const [start, end] = span;
  if (end - start < 2) return undefined;
  const length = prepositionLength(words, span);
  if (length > 0) return [start, start + length];
  return isPossessive(words, end - 1) ? [end - 1, end] : undefined;
}

/** Whether a phrase is "who" or "in which", which FrameNet counts as a piece of its antecedent. */
export function isRelativePronoun(words: Words, [start, end]: Span): boolean {
  const first = PREPOSITIONS.has(wordAt(words, start)) ? start + 1 : start;
  return first === end - 1 && RELATIVE_PRONOUN.test(wordAt(words, first));
}
