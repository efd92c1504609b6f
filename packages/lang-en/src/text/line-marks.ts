import { anyOf, CAPITAL, matchEnd, matchesAt, pattern, SMALL_LETTER } from './scanning.js';
import { timestampEnd } from './timestamps.js';
import { SENTENCE_OPENERS } from './word-lists.js';

/* What stands before a line's words and is none of them: a bullet, a number, a time and a speaker. */

/** Bullets, arrows, check marks and emoji. Word keeps its Symbol bullets in the private use area. */
export const PICTURE =
  /(?![©®™])[•◦‣⁃·←-⇿■-◿☐-☒✓-✘❖➔-➾\uf0a7\uf0b7\uf0d8\uf0fc\p{Extended_Pictographic}][\ufe0f\u200d\p{Emoji_Modifier}]{0,3}/u;

const BULLET = anyOf(
  'u',
  PICTURE,
  /[-*+–—#]{1,6}(?=\s)|[-–](?=[A-Z][a-z])|o(?=\t| {1,8}[A-Z][a-z])|>{1,8}(?!\s?[\d=$])|\[\s?[xX✓✔]?\s?\]/u,
);

const COUNTER = /\d{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5}/;
const CLAUSE = pattern`\d{1,3}(?:\.\d{1,3}){1,5}`;
const SUBCLAUSES = pattern`(?:\s?\(${COUNTER}\)){0,3}`;
const DIVISION = pattern`(?:Article|ARTICLE|Clause|Item|Section|SECTION|Step|§)\s?(?:${CLAUSE}|\d{1,3}|[IVX]{1,5})${SUBCLAUSES}`;
/** "2.5 Million left" opens with an amount. */
const MAGNITUDE = /(?:[MB]|Tr)illion|Thousand|Per ?cent|[GKM][bB]|[GM]Hz|USD|EUR|GBP|BTC|[GM]Wh/;
const DETERMINER = /(?:the|an|any|each|either|neither|no|this|if) /;
const WORD_AFTER_CLAUSE = pattern`\s{1,8}["“]?(?:${DETERMINER}|(?!${MAGNITUDE})${CAPITAL}(?:${SMALL_LETTER}|\s|[A-Z]{2}))`;

const ITEM_NUMBER = anyOf(
  '',
  // (a)  iv)  3.  b.  but not the initial of "J. Smith".
  pattern`\(\s?${COUNTER}\s?\)|${COUNTER}\s?\.?\)(?=\s)|(?![A-Z]\.)${COUNTER}\s?\.(?=\s)`,
  // 7.2 Neither  7.2. the  7.2(a) the  Section 7: the
  pattern`${CLAUSE}(?:\.(?=\s)|\s?\(${COUNTER}\)|(?=\t|${WORD_AFTER_CLAUSE}))`,
  pattern`${DIVISION}(?<=\.\d{1,3}|§ ?\d{1,3})(?=\s{1,8}${CAPITAL})`,
  pattern`\d{1,3}(?=\t)|${DIVISION}\s?[-–—.:](?=\s)`,
);

/** These count only before a word that must open a sentence: "7 The tenant", but not "7 Tenants". */
const DOUBTFUL_NUMBER = anyOf(
  '',
  pattern`(?:${DIVISION}|\d{1,3}|[A-Z]\.)(?=\s{1,8}([A-Z][a-z]{0,15})\s)`,
);

/** These spare ordinary sentences the longer patterns. */
const MAY_BE_BULLET = /[^\w"'(“‘]|o\s/y;
const MAY_BE_NUMBER = /[\d(§]|[A-Za-z]{1,5}\s?[.)]\s|[A-Z][A-Za-z]{3,6}\s?[\dIVX]/y;
const GAP = /\s{1,256}/y;
const MOST_MARKS = 4;

function bulletEnd(text: string, start: number): number {
  return matchesAt(MAY_BE_BULLET, text, start) ? matchEnd(BULLET, text, start) : start;
}

function itemNumberEnd(text: string, start: number): number {
  if (!matchesAt(MAY_BE_NUMBER, text, start)) return start;
  const end = matchEnd(ITEM_NUMBER, text, start);
  if (end > start) return end;
  DOUBTFUL_NUMBER.lastIndex = start;
  const nextWord = DOUBTFUL_NUMBER.exec(text)?.[1].toLowerCase() ?? '';
  // "5 May" is a date.
  return SENTENCE_OPENERS.has(nextWord) && nextWord !== 'may' ? DOUBTFUL_NUMBER.lastIndex : start;
}

const MARKS = [
  ['bullet', bulletEnd],
  ['stamp', timestampEnd],
  ['number', itemNumberEnd],
] as const;

export interface LineMarks {
  /** Where the words begin, past the marks and the space after them. */
  end: number;
  bullet?: string;
  /** A time, with the speaker or the log level that goes with it. */
  stamp?: string;
  number?: string;
}

/** The first mark of each kind among those at `start`. */
export function marksAt(text: string, start: number): LineMarks {
  const marks: LineMarks = { end: start };
  for (let count = 0; count < MOST_MARKS; count++) {
    const from = marks.end;
    for (const [kind, markEnd] of MARKS) {
      const end = markEnd(text, from);
      if (end === from) continue;
      marks[kind] ??= text.slice(from, end);
      marks.end = matchEnd(GAP, text, end);
      break;
    }
    if (marks.end === from) break;
  }
  return marks;
}

export function marksEnd(text: string, start: number): number {
  return marksAt(text, start).end;
}
