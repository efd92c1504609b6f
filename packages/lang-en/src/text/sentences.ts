import type { TextRange, Token } from '@semrole/core';
import { LEADING_ABBREVIATIONS, SENTENCE_OPENERS, SPEECH_VERBS } from './word-lists.js';
import { blocks } from './layout.js';
import { matchesAt } from './scanning.js';
import { EMOTICON } from './symbols.js';
import { isAbbreviation, scanTokens } from './tokenise.js';

const STOP = /^[.!?…。！？]/;
const CLOSER = /^(?:["'”’»)\]}*_]|''|’’|\*\*)$/;
const OPENER = /^["'“‘«([`*_]/;
const CONTINUATION = /^[,;:.!?%)\]]/;
const ITEM_NUMBER = /^(?:\d{1,3}|[a-z]|[ivx]{1,4}|[IVX]{1,4})$/;

/** A place where a sentence may end. */
interface Ending {
  tokens: readonly Token[];
  /** The indices of the sentence's first token, its stop, and what follows the closing marks. */
  first: number;
  stop: number;
  next: number;
}

function isCapitalised(word: string): boolean {
  return /^\p{Lu}/u.test(word);
}

function isLowerCase(word: string): boolean {
  return /^\p{Ll}/u.test(word);
}

function isPicture({ text }: Token): boolean {
  return matchesAt(EMOTICON, text, 0) || /^(?:\p{Emoji_Presentation}|\p{So}\ufe0f)/u.test(text);
}

function touchesPrevious(tokens: readonly Token[], index: number): boolean {
  return tokens[index].start === tokens[index - 1].end;
}

/** Passes the quotes, brackets, footnote marks and emoji that belong with a stop. */
function afterClosers(tokens: readonly Token[], stop: number): number {
  let next = stop + 1;
  while (next < tokens.length) {
    const { text } = tokens[next];
    const touches = touchesPrevious(tokens, next);
    if ((touches && CLOSER.test(text)) || text === '”' || isPicture(tokens[next])) next++;
    else if (touches && text === '[' && tokens.at(next + 2)?.text === ']') next += 3;
    else break;
  }
  return next;
}

/** The next word, past an opening quote or bracket. */
function nextWord({ tokens, next }: Ending): string {
  return (OPENER.test(tokens[next].text) ? tokens.at(next + 1) : tokens[next])?.text ?? '';
}

function opensSentence(word: string): boolean {
  return isCapitalised(word) && SENTENCE_OPENERS.has(word.toLowerCase());
}

//  in the U.S. | The ...        the U.S. Army        Dr. No
function endsAtAbbreviation(ending: Ending): boolean {
  const stem = ending.tokens[ending.stop].text.slice(0, -1);
  if (LEADING_ABBREVIATIONS.has(stem) || ending.stop === ending.first) return false;
  const word = nextWord(ending);
  if (opensSentence(word)) return true;
  if (/^(?:etc|[ap]\.m)$/.test(stem))
    return /^(?:I$|\p{Lu}\p{Ll})/u.test(word) && !word.endsWith('day');
  return word === 'I' && stem.length > 1;
}

//  "Stop!" | Ada ran.        "Why?" Ada asked.        (really!) and
function endsAtExclamation(ending: Ending): boolean {
  const { tokens, stop, next } = ending;
  if (next === stop + 1 || isPicture(tokens[next - 1])) {
    return !/^(?:Yahoo|Jeopardy)$/.test(tokens[Math.max(stop - 1, 0)].text);
  }
  if (isLowerCase(nextWord(ending))) return false;
  const isSpeaker = !OPENER.test(tokens[next].text) && !opensSentence(tokens[next].text);
  return !(
    isSpeaker && tokens.slice(next + 1, next + 3).some(({ text }) => SPEECH_VERBS.has(text))
  );
}

//  left. | Then        1. Mix        an unkn. abbreviation        i left. | it rained
function endsAtFullStop(ending: Ending): boolean {
  const { tokens, first, stop, next } = ending;
  if (stop === first) return false;
  const before = tokens[stop - 1].text;
  if (stop === first + 1 && ITEM_NUMBER.test(before)) return false;
  const word = nextWord(ending);
  if (touchesPrevious(tokens, next)) return isLowerCase(before) && opensSentence(word);
  if (!isLowerCase(word)) return true;
  // The last dot of a spaced ellipsis, or a quotation within the sentence.
  if (before === '.' || next > stop + 1) return false;
  const isInformal = isLowerCase(tokens[first].text) || word === 'i';
  return isInformal || before.length > 4 || SENTENCE_OPENERS.has(word);
}

function endsSentence(ending: Ending): boolean {
  const { tokens, stop, next } = ending;
  const { text } = tokens[stop];
  if (CONTINUATION.test(tokens[next].text)) return false;
  if (isAbbreviation(tokens[stop])) return endsAtAbbreviation(ending);
  if (/[!?！？]/.test(text)) return endsAtExclamation(ending);
  if (text === '.') return endsAtFullStop(ending);
  if (text === '。') return true;
  // An ellipsis or an emoji is as often a pause.
  return stop > ending.first && opensSentence(nextWord(ending));
}

function mayEndSentence(token: Token): boolean {
  const isStop = STOP.test(token.text) && !/\d/.test(token.text);
  return isStop || isAbbreviation(token) || isPicture(token);
}

function* sentencesOfBlock(tokens: readonly Token[]): Generator<TextRange> {
  let first = 0;
  for (let stop = 0; stop < tokens.length; stop++) {
    if (!mayEndSentence(tokens[stop])) continue;
    const next = afterClosers(tokens, stop);
    if (next < tokens.length && endsSentence({ tokens, first, stop, next })) {
      yield { start: tokens[first].start, end: tokens[next - 1].end };
      first = next;
    }
    stop = next - 1;
  }
  yield { start: tokens[first].start, end: tokens[tokens.length - 1].end };
}

/**
 * Finds the sentences of a document, as UTF-16 ranges in order. Together they hold everything but
 * the white space between them. A blank line always ends a sentence; a wrapped line does not.
 */
export function splitSentences(text: string): TextRange[] {
  const sentences: TextRange[] = [];
  for (const block of blocks(text)) {
    for (const { start, end } of sentencesOfBlock(scanTokens(text.slice(block.start, block.end)))) {
      sentences.push({ start: block.start + start, end: block.start + end });
    }
  }
  return sentences;
}
