import type { TextRange } from '@semrole/core';
import { isLowerCase } from './scanning.js';
import { NUMBER_LABELS, NUMBERED_THINGS, UNFINISHED_ENDINGS } from './word-lists.js';

/** "2.", "b)", "(iv)" or "7.2" with a space on each side, or a bullet. */
const MARKER =
  /(?<!\S)(?:(\(|\d{1,3}\.(?=\d))?(\d{1,3}|[a-zA-Z]|[ivx]{2,4})(\.\)|[.)]|(?<=\.\d{1,3}))\s{1,8}(?=\S)|[•◦▪‣⁃●✓✔✅☐☑]\ufe0f?(?=\s?\w))/g;

/** Every list on one line has one of these after its first item. */
const MAY_HOLD_LIST = /\s\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})[.)]|[•◦▪‣⁃●✓✔✅☐☑]/;

const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii'.split(' ');
const FIRST_COUNTER = /^(?:1|a|A|i)$/;
const LONGEST_ITEM = 600;

interface Marker extends TextRange {
  /** What all the markers of one list share: their brackets and stops, or the bullet. */
  style: string;
  counter?: string;
}

function* markers(text: string): Generator<Marker> {
  for (const { 0: whole, 1: opening = '', 2: counter, 3: closing, index } of text.matchAll(
    MARKER,
  )) {
    const style = counter ? `${opening} ${closing}` : whole;
    yield { start: index, end: index + whole.length, style, counter };
  }
}

export function isSuccessor(next: string, last: string): boolean {
  if (/\d/.test(last)) return Number(next) === Number(last) + 1;
  if (ROMAN.includes(last) && ROMAN[ROMAN.indexOf(last) + 1] === next) return true;
  return last.length === 1 && next === String.fromCharCode(last.charCodeAt(0) + 1);
}

function lastWordBefore(text: string, index: number): string {
  return /(?:[A-Za-z]+|\S)(?=\s*$)/.exec(text.slice(Math.max(index - 24, 0), index))?.[0] ?? '';
}

function opensList(text: string, { start, end, counter }: Marker): boolean {
  if (start === 0) return true;
  // In lower case, "shall: (a) pay the rent (b) clean the yard" is one sentence.
  const isFirst = counter === undefined || (FIRST_COUNTER.test(counter) && !isLowerCase(text[end]));
  return isFirst && /^[:.!?]$/.test(lastWordBefore(text, start));
}

function continuesList(text: string, last: Marker, next: Marker): boolean {
  if (next.style !== last.style || next.start - last.end > LONGEST_ITEM) return false;
  if (last.counter === undefined || next.counter === undefined) return true;
  if (!isSuccessor(next.counter, last.counter)) return false;
  // "Set it to 2. Then", "see step 2. Then", and the clauses of one sentence: "(a) pay, and (b) leave".
  const before = lastWordBefore(text, next.start).toLowerCase();
  const runsOn = UNFINISHED_ENDINGS.has(before) || NUMBER_LABELS.has(before);
  if (runsOn || NUMBERED_THINGS.has(before)) return false;
  const [first, second] = [last, next].map(({ end }) => isLowerCase(text[end]));
  // "A. Okoro met B. Lund" has initials.
  const mayBeNames = /[A-Z]/.test(last.counter) && last.style === ' .';
  const wordCount = text.slice(last.end, next.start).trim().split(/\s+/).length;
  return first === second && wordCount >= (mayBeNames ? 3 : 1);
}

/** Where the items begin in lists that have lost their line breaks: "1. Drain it 2. Fill it". */
export function* itemStarts(text: string): Generator<number> {
  if (!MAY_HOLD_LIST.test(text)) return;
  let last: Marker | undefined;
  let isFirstItem = false;
  for (const marker of markers(text)) {
    if (last && continuesList(text, last, marker)) {
      if (isFirstItem && last.start > 0) yield last.start;
      yield marker.start;
      [last, isFirstItem] = [marker, false];
    } else if (opensList(text, marker)) [last, isFirstItem] = [marker, true];
  }
}
