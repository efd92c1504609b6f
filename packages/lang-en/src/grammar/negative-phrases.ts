import { spanContains, type Span } from '@semrole/core';
import { wordSet } from '../word-set.js';
import {
  AUXILIARIES,
  governor,
  hasSubject,
  opening,
  PREPOSITIONS,
  wordAt,
  type Words,
} from './words.js';

const NEGATIVE_START =
  /^(?:no(?:body|ne|one|thing|where)|neither|no \S|not (?:a|an|any|one|once)\b)/;

/** These only look negative: "no later than May" is "by May", "nothing but praise" is praise. */
const AFFIRMATIVE_START = new RegExp(
  '^(?:no (?:(?:more|less|fewer|later|earlier|\\w+er) than|doubt$|matter \\S|sooner|end of|[-,.])' +
    '|no(?:thing|body|ne| one) (?:but|except|other than|less than|more than|short of)|not one but)',
);

/** The adverbials that deny the event, as "in no time" and "for no reason" do not. */
const DENYING_ADVERBIAL = new RegExp(
  '^(?:(?:under|in|at|on|by) no (?:circumstances?|conditions?|event|case|way|sense|point|stage' +
    '|account|occasion|means)|at no time|no longer|nowhere)\\b',
);

/** "sold for nothing" and "left with no warning" did happen; "agreed with nobody" did not. */
const CIRCUMSTANCE = /^(?:for|with|at|in|from|on) no(?!body| one| - one|ne|one)/;

const INTENSIFIERS = wordSet('absolutely exactly literally precisely');

/** What can follow a pronoun within its phrase: "nothing of use", "nobody who came". */
const PHRASE_GOES_ON = wordSet('else new that who whom which');

/** Tells "nobody" and "no tenant" from the clause "nobody came", which denies only itself. */
function isNounPhrase(words: Words, span: Span): boolean {
  const [start, end] = span;
  if (words.tree) {
    const head = words.tree.spanHead(span);
    let word: number | undefined = start;
    while (word !== undefined && word !== head) {
      word = governor(words, word, /^(?:det|neg|cc|preconj|advmod|nummod|(?:nmod:)?poss|NMOD)/);
    }
    return word === head && !hasSubject(words, head);
  }
  const pronoun = /^no(?:body|ne| ?one|thing)\b/.exec(opening(words, span))?.[0];
  for (let index = start + (pronoun === 'no one' ? 2 : 1); index < end; index++) {
    const [word, { xpos = '', upos }] = [wordAt(words, index), words.tokens[index]];
    if (PHRASE_GOES_ON.has(word) || PREPOSITIONS.has(word) || word === "'s") return true;
    if (pronoun || AUXILIARIES.has(word) || /^VB[DPZ]/.test(xpos) || upos === 'VERB') return false;
  }
  return true;
}

export function looksNegativeOnly(words: Words, span: Span): boolean {
  return AFFIRMATIVE_START.test(opening(words, span));
}

export function isDenyingAdverbial(words: Words, span: Span): boolean {
  return DENYING_ADVERBIAL.test(opening(words, span)) && !looksNegativeOnly(words, span);
}

/** Whether a participant is "nobody", "no tenant" or "to neither party", so that nothing happened. */
export function isNobody(words: Words, span: Span, predicate: number): boolean {
  const end = span[1];
  let start = span[0];
  if (PREPOSITIONS.has(wordAt(words, start))) start++;
  if (INTENSIFIERS.has(wordAt(words, start))) start++;
  const phrase: Span = [start, end];
  const bare = opening(words, phrase).replace(/^no - one\b/, 'no one');
  if (!NEGATIVE_START.test(bare) || AFFIRMATIVE_START.test(bare)) return false;
  if (CIRCUMSTANCE.test(opening(words, span)) || spanContains(span, predicate)) return false;
  // "Nobody who signed it left": some did sign.
  const isAntecedent = words.tree
    ? words.tree.dominates(words.tree.spanHead(phrase), predicate)
    : end <= predicate && /^(?:who|whom|which|that)$/.test(wordAt(words, end));
  return !isAntecedent && isNounPhrase(words, phrase);
}
