import type { Span, Token } from '@semrole/core';

const PAIRS = [
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
  ['<', '>'],
  ['-LRB-', '-RRB-'],
  ['-LCB-', '-RCB-'],
  ['“', '”'],
  ['‘', '’'],
  ['«', '»'],
  ['``', "''"],
  ['"', '"'],
  ["'", "'"],
] as const;

const CLOSERS = new Map<string, string>(PAIRS);
const OPENERS = new Map<string, string>(PAIRS.map(([opener, closer]) => [closer, opener]));

/** For trees whose labels do not say: marks alone, less those that are read as words. */
export function looksLikePunctuation({ text }: Token): boolean {
  return /^(?:(?![%#&@])\p{P})+$/u.test(text) || CLOSERS.has(text) || OPENERS.has(text);
}

/**
 * The span without punctuation at its edges, but for a bracket or quote whose partner is inside.
 * It is empty if nothing else was there.
 *
 *     , the mill ( now shut ) .      " Stay here , "
 *       ╰───────────────────╯          ╰───────╯
 */
export function trimPunctuation(
  tokens: readonly Token[],
  [start, end]: Span,
  isPunctuation: (token: number) => boolean,
): Span {
  let [first, last] = [start, end - 1];
  while (first <= last && isPunctuation(first)) first++;
  while (first <= last && isPunctuation(last)) last--;
  if (first > last) return [start, start];

  const isUnpaired = (mark: string, partner: string | undefined): boolean => {
    if (partner === undefined) return false;
    let balance = 0;
    for (let token = first; token <= last; token++) {
      if (!isPunctuation(token)) continue;
      if (tokens[token].text === partner) balance++;
      else if (tokens[token].text === mark) balance--;
    }
    return mark === partner ? balance % 2 === 1 : balance > 0;
  };
  for (let token = last + 1; token < end; token++) {
    if (isUnpaired(tokens[token].text, OPENERS.get(tokens[token].text))) last = token;
  }
  for (let token = first - 1; token >= start; token--) {
    if (isUnpaired(tokens[token].text, CLOSERS.get(tokens[token].text))) first = token;
  }
  while (
    first > start &&
    last + 1 < end &&
    CLOSERS.get(tokens[first - 1].text) === tokens[last + 1].text
  ) {
    first--;
    last++;
  }
  return [first, last + 1];
}
