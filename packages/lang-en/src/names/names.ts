import { spanContains, type Span } from '@semrole/core';
import { dependents, wordAt, type ParsedWords, type Words } from '../grammar/words.js';
import { pronounAt } from './pronouns.js';
import { isProperWord, properHead, properSpan } from './proper.js';
import { ARTICLES, NAMELESS, TITLES } from './word-lists.js';

/** The words by which a phrase names someone or something. */
export interface Name {
  kind: 'proper' | 'common' | 'pronoun';
  span: Span;
}

/** These end a name wherever they hang in it. */
const ASIDE = /^(?:acl|appos|parataxis|advcl|list|discourse|vocative|reparandum|[xc]comp)/;
/** And these when they hang from its head, which may be a clause's too: "is a tenant now". */
const OUTSIDE = /^(?:conj|cc|case|mark|cop|aux|[nc]subj|expl|obl|obj|dislocated|orphan|nmod:[tn])/;
const BREAK = /^(?:[,;:()[\]—–…?!.]|--+)$/;
const QUOTE = /^["“”]$/;
const NOMINAL = /^(?:NOUN|PROPN|PRON|NUM|SYM|X)$/;

function inside(words: Words, head: number, relation: RegExp, within: Span): number[] {
  return dependents(words, head, relation).filter((word) => spanContains(within, word));
}

/** The phrase around its head, up to whatever is said about it, and without its article. */
function commonSpan(words: ParsedWords, head: number, within: Span): Span {
  const { tokens, tree } = words;
  const isCut = (word: number): boolean => {
    if (!spanContains(within, word)) return true;
    // Commas may part the adjectives before a noun.
    if (BREAK.test(tokens[word].text)) return word > head || tokens[word - 1]?.upos !== 'ADJ';
    for (let at = word; at !== head && spanContains(within, at); at = tree.heads[at]) {
      const relation = tree.relations[at];
      if (ASIDE.test(relation) && at > head) return true;
      if (tree.heads[at] !== head) continue;
      if (OUTSIDE.test(relation) || (relation === 'advmod' && tokens[head].upos === 'NOUN')) {
        return true;
      }
    }
    return false;
  };
  let [start, end] = [head, head + 1];
  while (!isCut(start - 1)) start--;
  while (!isCut(end)) end++;
  const isMark = (word: number): boolean => tokens[word].upos === 'PUNCT';
  while (start < head && (ARTICLES.has(wordAt(words, start)) || isMark(start))) start++;
  while (end - 1 > head && isMark(end - 1)) end--;
  // A quotation mark inside keeps its fellow: the “leaky pipe” problem.
  const quotes = tokens.slice(start, end).filter(({ text }) => QUOTE.test(text)).length;
  if (quotes % 2 === 0) return [start, end];
  if (QUOTE.test(wordAt(words, end))) return [start, end + 1];
  return QUOTE.test(wordAt(words, start - 1)) ? [start - 1, end] : [start, end];
}

/** "That", "someone" and "some of them" name nobody. */
function isNameless(words: Words, head: number, [start, end]: Span): boolean {
  const { upos } = words.tokens[head];
  if (upos === 'NOUN' && !NAMELESS.has(wordAt(words, head))) return false;
  if (end - start === 1) return upos === 'PRON' || NAMELESS.has(wordAt(words, head));
  return upos === 'PRON' || words.tokens[end - 1].upos === 'PRON';
}

/** The name of one phrase, apart from those that are joined to it. */
export function nameAt(words: ParsedWords, head: number, within: Span): Name | undefined {
  if (pronounAt(words, head)) return { kind: 'pronoun', span: [head, head + 1] };
  const asides = inside(words, head, /^appos/, within);
  // An office gives way to its holder: the Minister of Health, Ana Reyes.
  const isOffice =
    TITLES.has(wordAt(words, head)) && inside(words, head, /^flat/, within).length === 0;
  const proper = (isOffice ? [...asides, head] : [head, ...asides])
    .map((word) => properHead(words, word, within))
    .find((word) => word !== undefined);
  if (proper !== undefined) return { kind: 'proper', span: properSpan(words, proper, within) };
  const isNominal =
    NOMINAL.test(words.tokens[head].upos ?? '') ||
    inside(words, head, /^(?:det|nmod)/, within).length > 0;
  if (!isNominal) return undefined;
  const span = commonSpan(words, head, within);
  return isNameless(words, head, span) ? undefined : { kind: 'common', span };
}

function isClause(words: Words, head: number, within: Span): boolean {
  const isVerb = /^(?:VERB|AUX)$/.test(words.tokens[head].upos ?? '');
  return isVerb
    ? inside(words, head, /^(?:det|nmod:poss)/, within).length === 0
    : inside(words, head, /^(?:[nc]subj|cop|expl)/, within).length > 0;
}

/** The heads of a list's members: the phrase's own, and those joined to it by "and" or "or". */
export function memberHeads(words: ParsedWords, head: number, within: Span): number[] {
  const members = new Set([head]);
  for (const member of members) {
    for (const joined of inside(words, member, /^conj/, within)) members.add(joined);
    for (const aside of inside(words, member, /^appos/, within)) {
      if (isProperWord(words, aside)) {
        // Oslo, Bergen and Rome
        if (inside(words, aside, /^conj/, within).length > 0) members.add(aside);
        continue;
      }
      // In "Halden, a maker of cups, and Brill" a parser may join Brill to the maker or the cups.
      const [start, end] = words.tree.extent(aside);
      for (let word = start; word < Math.min(end, within[1]); word++) {
        const isJoined = words.tree.relations[word] === 'conj' && isProperWord(words, word);
        if (!isJoined || isProperWord(words, words.tree.heads[word])) continue;
        const [first] = words.tree.extent(word);
        if (wordAt(words, first) === ',' || wordAt(words, first - 1) === ',') members.add(word);
      }
    }
  }
  return [...members].filter((word) => !isClause(words, word, within)).sort((a, b) => a - b);
}

/** The names of several heads. "Smith & Sons" has two heads and is one name. */
export function namesAt(words: ParsedWords, heads: readonly number[], within: Span): Name[] {
  const names: Name[] = [];
  for (const head of heads) {
    const name = nameAt(words, head, within);
    if (name && name.span[0] >= (names.at(-1)?.span[1] ?? 0)) names.push(name);
  }
  return names;
}

/** A role may join what the tree has apart, as in "the data | in the report". The first part leads. */
function phraseHead(words: ParsedWords, phrase: Span): number {
  const highest = words.tree.spanHead(phrase);
  const [preposition] = inside(words, highest, /^case/, phrase);
  const isTail = preposition > phrase[0] + 1 && preposition < highest;
  return isTail ? words.tree.spanHead([phrase[0], preposition]) : highest;
}

/** The names in a phrase by its tree: two for "A and B", and none for a clause. */
export function namesByTree(words: ParsedWords, phrase: Span): Name[] {
  const head = phraseHead(words, phrase);
  if (isClause(words, head, phrase)) return [];
  return namesAt(words, memberHeads(words, head, phrase), phrase);
}
