import type { TextRange } from '@semrole/core';
import { itemStarts } from './inline-lists.js';
import { marksEnd } from './line-marks.js';
import { timestampEnd } from './timestamps.js';
import { SENTENCE_OPENERS, UNFINISHED_ENDINGS } from './word-lists.js';

interface Line extends TextRange {
  /** Without the white space around it. */
  text: string;
}

const LINE = /[^\n\r\f\u2028\u2029]*(?:\r\n|[^])?/g;
/** A Markdown heading, table row or code fence, or a rule. */
const STANDS_ALONE = /^(?:#{1,6}\s|\||```|[-=*_~]{3,200}$)/;
/** A header's field, or a speaker's turn. */
const FIELD = /^(?:@?\p{L}[\p{L}\p{N}_.-]{1,19}(?: \p{Lu}\p{L}{0,15})?:|<[\w.-]{1,30}>)\s/u;

/** No one wraps text at more columns than this. */
const WIDEST_WRAP = 130;
/** A wrapped line, with the word that did not fit, fills at least this share of the widest. */
const FULL_LINE = 0.7;
const LONG_WITHOUT_PUNCTUATION = 400;

/** The runs of lines between blank lines. */
function* paragraphs(text: string): Generator<Line[]> {
  let lines: Line[] = [];
  for (const { 0: whole, index } of text.matchAll(LINE)) {
    const trimmed = whole.trim();
    const end = index + whole.trimEnd().length;
    if (trimmed !== '') lines.push({ text: trimmed, start: end - trimmed.length, end });
    if (lines.length > 0 && (trimmed === '' || /[\f\u2029]/.test(whole))) {
      yield lines;
      lines = [];
    }
  }
}

function startsWithCapital({ text }: Line): boolean {
  return /^["“‘'([]?\p{Lu}/u.test(text);
}

function isUnfinished({ text }: Line): boolean {
  const ending = /(?:[\p{L}'’]+|.)$/u.exec(text.slice(-20))?.[0] ?? '';
  return UNFINISHED_ENDINGS.has(ending) || /['’]s$/.test(ending);
}

function isItem({ text }: Line): boolean {
  // Wrapping alone brings a dash or a quotation's `>` to the start of a line.
  return marksEnd(text, 0) > 0 && !/^(?:[>—]|--)/.test(text);
}

function isTimestamped({ text }: Line): boolean {
  return timestampEnd(text, 0) > 0;
}

/** A line that ends in a colon, and then items without bullets, each on a line. */
function isBareList([first, ...items]: readonly Line[]): boolean {
  if (!first.text.endsWith(':') || items.length < 2) return false;
  const others = items.slice(0, -1);
  if (others.every(({ text }) => /;(?: and| or)?$/.test(text.slice(-5)))) return true;
  return !others.some(isUnfinished) && !items.some(({ text }) => /[.,!?](?!\w)/.test(text));
}

function isUnpunctuated(lines: readonly Line[]): boolean {
  const length = lines[lines.length - 1].end - lines[0].start;
  return length > LONG_WITHOUT_PUNCTUATION && !lines.some(({ text }) => /[.,;!?](?!\w)/.test(text));
}

/** What a paragraph's lines show together. */
interface Shape {
  width: number;
  hasList: boolean;
  isChat: boolean;
  hasFields: boolean;
  isBareList: boolean;
  /** Speech that was written down without a stop or a comma. */
  isUnpunctuated: boolean;
  /** Every line is capitalised and the last has no full stop: one statement a line. */
  isLineByLine: boolean;
}

function shapeOf(lines: readonly Line[]): Shape {
  const lastCharacters = lines[lines.length - 1].text.slice(-2);
  return {
    width: lines.reduce((widest, { text }) => Math.max(widest, text.length), 0),
    hasList: lines.filter(isItem).length > 1,
    isChat: lines.filter(isTimestamped).length > 1,
    hasFields: lines.filter(({ text }) => FIELD.test(text)).length > 1,
    isBareList: isBareList(lines),
    isUnpunctuated: isUnpunctuated(lines),
    isLineByLine: lines.every(startsWithCapital) && !/[.!?]/.test(lastCharacters),
  };
}

/** Whether a bullet, a time or a speaker shows that the next line starts afresh. */
function isMarkedBreak(line: Line, next: Line, shape: Shape): boolean {
  if (STANDS_ALONE.test(line.text) || STANDS_ALONE.test(next.text)) return true;
  if (isItem(next) && (shape.hasList || /[.:!?]$/.test(line.text.slice(-1)))) return true;
  if (shape.isChat && marksEnd(line.text, 0) === line.text.length) return true;
  if (isTimestamped(next) && !isUnfinished(line)) return true;
  if (!shape.hasFields || !FIELD.test(next.text)) return false;
  return FIELD.test(line.text) || (startsWithCapital(next) && !isUnfinished(line));
}

/** Whether the writer meant the break between two lines, rather than an editor wrapping them. */
function isDeliberateBreak(line: Line, next: Line, shape: Shape): boolean {
  if (isMarkedBreak(line, next, shape) || (shape.isBareList && !shape.hasList)) return true;
  if (shape.isUnpunctuated) return !isUnfinished(line);
  if (!startsWithCapital(next)) return false;
  const firstWord = /\p{L}{1,40}/u.exec(next.text)?.[0] ?? '';
  const opensSentence = SENTENCE_OPENERS.has(firstWord.toLowerCase());
  const isShort = line.text.length + 1 + firstWord.length < FULL_LINE * shape.width;
  // A greeting: "Dear Ada,".
  if (line.text.endsWith(',')) return isShort && (opensSentence || line.text.length < 25);
  // After a full stop the punctuation decides, as it knows "Dr." from the end of a sentence.
  if (isUnfinished(line) || line.text.endsWith('.')) return false;
  return opensSentence || isShort || shape.isLineByLine || line.text.length > WIDEST_WRAP;
}

function* runsOfLines(text: string, isWrapped: boolean): Generator<TextRange> {
  const isBreak = isWrapped ? isMarkedBreak : isDeliberateBreak;
  for (const lines of paragraphs(text)) {
    if (lines.length === 1) {
      yield lines[0];
      continue;
    }
    const shape = shapeOf(lines);
    let { start } = lines[0];
    for (const [index, line] of lines.entries()) {
      const next = lines.at(index + 1);
      if (next && !isBreak(line, next, shape)) continue;
      yield { start, end: line.end };
      start = next?.start ?? line.end;
    }
  }
}

/**
 * The stretches that no sentence crosses: paragraphs, headings, list items and a chat's turns.
 * In text that `isWrapped`, the lengths of the lines mean nothing.
 */
export function* blocks(text: string, isWrapped = false): Generator<TextRange> {
  for (const run of runsOfLines(text, isWrapped)) {
    let { start } = run;
    for (const item of itemStarts(text.slice(run.start, run.end))) {
      yield { start, end: start + text.slice(start, run.start + item).trimEnd().length };
      start = run.start + item;
    }
    yield { start, end: run.end };
  }
}
