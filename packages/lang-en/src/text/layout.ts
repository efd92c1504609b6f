import type { TextRange } from '@semrole/core';
import { itemStarts } from './inline-lists.js';
import { leadInEnd } from './lead-ins.js';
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
  return leadInEnd(text, 0) > 0 && !/^(?:[>—]|--)/.test(text);
}

function isTimestamped({ text }: Line): boolean {
  return timestampEnd(text, 0) > 0;
}

/** What a paragraph's lines show together. */
interface Shape {
  width: number;
  hasList: boolean;
  isChat: boolean;
  /** Every line is capitalised and the last has no full stop: one statement a line. */
  isLineByLine: boolean;
}

function shapeOf(lines: readonly Line[]): Shape {
  const lastCharacters = lines[lines.length - 1].text.slice(-2);
  return {
    width: lines.reduce((widest, { text }) => Math.max(widest, text.length), 0),
    hasList: lines.filter(isItem).length > 1,
    isChat: lines.filter(isTimestamped).length > 1,
    isLineByLine: lines.every(startsWithCapital) && !/[.!?]/.test(lastCharacters),
  };
}

/** Whether the writer meant the break between two lines, rather than an editor wrapping them. */
function isDeliberateBreak(line: Line, next: Line, shape: Shape): boolean {
  if (STANDS_ALONE.test(line.text) || STANDS_ALONE.test(next.text)) return true;
  if (isItem(next) && (shape.hasList || /[.:!?]$/.test(line.text.slice(-1)))) return true;
  if (shape.isChat && leadInEnd(line.text, 0) === line.text.length) return true;
  if (isTimestamped(next) && !isUnfinished(line)) return true;
  if (FIELD.test(line.text) && FIELD.test(next.text)) return true;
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

function* runsOfLines(text: string): Generator<TextRange> {
  for (const lines of paragraphs(text)) {
    if (lines.length === 1) {
      yield lines[0];
      continue;
    }
    const shape = shapeOf(lines);
    let { start } = lines[0];
    for (const [index, line] of lines.entries()) {
      const next = lines.at(index + 1);
      if (next && !isDeliberateBreak(line, next, shape)) continue;
      yield { start, end: line.end };
      start = next?.start ?? line.end;
    }
  }
}

/** The stretches that no sentence crosses: paragraphs, headings, list items and a chat's turns. */
export function* blocks(text: string): Generator<TextRange> {
  for (const run of runsOfLines(text)) {
    let { start } = run;
    for (const item of itemStarts(text.slice(run.start, run.end))) {
      yield { start, end: start + text.slice(start, run.start + item).trimEnd().length };
      start = run.start + item;
    }
    yield { start, end: run.end };
  }
}
