import type { Token } from '@semrole/core';
import { anyOf, isLowerCase, matchesAt, pattern, SMALL_LETTER } from './scanning.js';
import { EMOTICON } from './symbols.js';
import { fusedCut, isAbbreviation, tokenFrom } from './tokenise.js';
import { CODE_NAMES, LEADING_ABBREVIATIONS, SENTENCE_OPENERS, SPEECH_VERBS } from './word-lists.js';

const OPENER = /^["'“‘«([`*_\p{Cf}]/u;
const CONTINUATION = /^[,;:.!?%)\]]/;
const ITEM_NUMBER = /^(?:\d{1,3}(?:\.\d{1,3}){0,5}|[a-z]|[ivx]{1,4}|[IVX]{1,4})$/;
/** A capitalised word and then another, so neither "list.Add(item)" nor "Acme.Tools.Cli". */
const WORDS_FOLLOW = anyOf(
  '',
  pattern`.${SMALL_LETTER}{1,32}(?:['’-]\w{1,32})?(?:[?!]|,?\s{1,2}[\w$£€"“])`,
);
const TITLE_FOLLOWS = /(?:Dr|Mrs?|Ms|Prof)\./y;
const CODE_FOLLOWS = /\w{1,32}(?:\(|\.\w)/y;

/** A place where a sentence may end. */
export interface Ending {
  text: string;
  /** Where the sentence's words start. */
  start: number;
  /** The token before a full stop or an exclamation mark. */
  before?: Token;
  stop: Token;
  /** The last of the quotes, brackets and marks that belong with the stop, or else the stop. */
  last: Token;
  next: Token;
}

function isCapitalised(word: string): boolean {
  return /^\p{Lu}/u.test(word);
}

export function isPicture({ text }: Token): boolean {
  return matchesAt(EMOTICON, text, 0) || /^(?:\p{Emoji_Presentation}|\p{So}\ufe0f)/u.test(text);
}

/** The next word, past an opening quote or bracket. */
function nextWord({ text, next }: Ending): string {
  const word = (OPENER.test(next.text) ? tokenFrom(text, next.end) : next).text;
  return word.slice(0, fusedCut(word));
}

function opensSentence(word: string): boolean {
  return isCapitalised(word) && SENTENCE_OPENERS.has(word.toLowerCase());
}

//  in the U.S. | The ...        the U.S. Army        Dr. No
function endsAtAbbreviation(ending: Ending): boolean {
  const stem = ending.stop.text.slice(0, -1);
  if (LEADING_ABBREVIATIONS.has(stem) || ending.stop.start === ending.start) return false;
  const word = nextWord(ending);
  if (opensSentence(word)) return true;
  if (/^(?:etc|[ap]\.m)$/.test(stem))
    return /^(?:I$|\p{Lu}\p{Ll})/u.test(word) && !word.endsWith('day');
  return word === 'I' && stem.length > 1;
}

//  "Stop!" | Ada ran.        "Why?" Ada asked.        (really!) and
function endsAtExclamation(ending: Ending): boolean {
  const { text, before, stop, last, next } = ending;
  if (last === stop || isPicture(last)) return !/^(?:Yahoo|Jeopardy)$/.test(before?.text ?? '');
  if (isLowerCase(nextWord(ending))) return false;
  if (OPENER.test(next.text) || opensSentence(next.text)) return true;
  const second = tokenFrom(text, next.end);
  return !SPEECH_VERBS.has(second.text) && !SPEECH_VERBS.has(tokenFrom(text, second.end).text);
}

//  fell in 2019.|The shop        fell.|Shoppers cheered        System.Console        call os.Exit now
function endsWithoutSpace(ending: Ending, before: Token): boolean {
  const { text, start, stop, next } = ending;
  const word = nextWord(ending);
  if (matchesAt(TITLE_FOLLOWS, text, next.start)) return true;
  if (!isCapitalised(word) || matchesAt(CODE_FOLLOWS, text, next.start)) return false;
  if (opensSentence(word) || (word === 'I' && before.text.length > 1)) return true;
  const isAfterWord = isLowerCase(before.text) && text[before.start - 1] !== '.';
  const mayEnd = isAfterWord ? !CODE_NAMES.has(before.text) : /[\d%)\]"”]$/.test(before.text);
  if (before.end < stop.start) return false;
  const hasWords = /\s/.test(text.slice(Math.max(start, before.start - 64), before.start));
  return mayEnd && hasWords && matchesAt(WORDS_FOLLOW, text, next.start);
}

//  left. | Then        1. Mix        an unkn. abbreviation        i left. | it rained
function endsAtFullStop(ending: Ending): boolean {
  const { text, start, before, stop, last, next } = ending;
  if (!before || (before.start === start && ITEM_NUMBER.test(before.text))) return false;
  if (next.start === last.end) return endsWithoutSpace(ending, before);
  const word = nextWord(ending);
  if (!isLowerCase(word)) return true;
  // The last dot of a spaced ellipsis, or a quotation within the sentence.
  if (before.text === '.' || last !== stop) return false;
  const isInformal = isLowerCase(text[start]) || word === 'i';
  return isInformal || before.text.length > 4 || SENTENCE_OPENERS.has(word);
}

export function endsSentence(ending: Ending): boolean {
  const { start, stop, next } = ending;
  if (next.text === '' || CONTINUATION.test(next.text)) return false;
  if (isAbbreviation(stop)) return endsAtAbbreviation(ending);
  if (/[!?！？]/.test(stop.text)) return endsAtExclamation(ending);
  if (stop.text === '.') return endsAtFullStop(ending);
  if (stop.text === '。') return true;
  // An ellipsis or an emoji is as often a pause.
  return stop.start > start && opensSentence(nextWord(ending));
}
