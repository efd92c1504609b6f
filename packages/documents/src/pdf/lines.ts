import { raised } from '../paragraph.js';
import { STRUCK } from './strikes.js';
import type { Tag } from './tags.js';

/** Text that PDF.js found in one place and one font. */
export interface Piece {
  text: string;
  /** From text space to the page: scale and rotation, then the start of the baseline. */
  transform: number[];
  width: number;
  isMonospaced: boolean;
  tag?: Tag;
}

/** Text on one baseline with no wide gap in it. Lengths are in points, and `y` grows down the page. */
export interface Line {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  page: number;
  isMonospaced: boolean;
  tag?: Tag;
  /** It stands beside other text, as a table's cell does, or runs another way than its page. */
  isApart?: boolean;
  /** It opens with a footnote's raised number. */
  opensNote?: boolean;
}

/** These gaps are in ems: between words, and between cells or columns. */
const [SPACE, WIDE_GAP] = [0.15, 1.3];
/** A bullet, a number or a time, which a tab parts from its words. */
export const MARKER =
  /^(?:[^\p{L}\p{N}\s]|o|\(?(?:\d{1,3}(?:\.\d{1,3}){0,5}|[a-zA-Z]|[ivxIVX]{2,5})[.)]|\d{1,3}(?:\.\d{1,3}){1,5}|\d\d?:\d\d(?::\d\d)?(?: [A-Z]{2,4})?)$/u;
const NEARBY = 12;
const HAS_WORD = /\p{L}{2}/u;
/** TeX draws an accent, and then the letter under it. */
const LOOSE_ACCENT = /([´¨˜˘˚¸]) ?(\p{L})/gu;
const NOTE_MARK = /^(?:\d{1,3}(?:[,–-]\s?\d{1,3})*|[*∗†‡]{1,3})$/;
const AFTER_WORD = /(?:\p{L}{3}|[.,;:!?”"’)])$/u;

const sharesBaseline = (one: Line, other: Line): boolean =>
  Math.abs(one.y - other.y) < 0.6 * Math.max(one.size, other.size);

/** A piece as it would stand if the page were turned so that it runs from left to right. */
function placed(
  { text, transform: [a, b, c, d, x, y], width, ...rest }: Piece,
  page: number,
): Line {
  const [cos, sin] = [a / Math.hypot(a, b), b / Math.hypot(a, b)];
  const left = x * cos + y * sin;
  return {
    text,
    left,
    right: left + width,
    y: x * sin - y * cos,
    size: Math.abs(d * cos - c * sin),
    page,
    ...rest,
  };
}

function append(line: Line, next: Line): void {
  const em = Math.max(line.size, next.size);
  const isMark = (mark: Line, words: Line): boolean =>
    mark.size < 0.9 * words.size &&
    words.y - mark.y > 0.15 * em &&
    NOTE_MARK.test(mark.text.trim());
  const gap = next.left - line.right > SPACE * em ? ' ' : '';
  if (isMark(line, next))
    return void Object.assign(line, next, { left: line.left, opensNote: true });
  if (isMark(next, line)) line.text += AFTER_WORD.test(line.text) ? '' : raised(next.text);
  else {
    // Code and small capitals are set smaller than their line, and an initial or a bullet larger.
    const setsSize = next.size > line.size ? HAS_WORD.test(next.text) : !HAS_WORD.test(line.text);
    if (setsSize && (HAS_WORD.test(next.text) || next.text.length > line.text.length))
      [line.size, line.y] = [next.size, next.y];
    line.tag ??= next.tag;
    line.isMonospaced &&= next.isMonospaced;
    line.text += gap + next.text;
  }
  line.right = Math.max(line.right, next.right);
}

function tidied(text: string): string {
  const accented = (whole: string, accent: string, letter: string): string => {
    const joined = (letter.replace('ı', 'i') + accent.normalize('NFKD').trim()).normalize();
    // "didn´t" has it for an apostrophe.
    return joined.length === 1 && !/´ ?[^aeiıouyEA]/.test(whole) ? joined : whole;
  };
  return text.replaceAll(STRUCK, '').replace(LOOSE_ACCENT, accented).replace(/\s+/g, ' ').trim();
}

function joinPieces(pieces: readonly Line[]): Line[] {
  const lines: Line[] = [];
  for (const [index, piece] of pieces.entries()) {
    const [line, last] = [lines.at(-1), pieces[index - 1]];
    // Some programs make type bold by printing it twice.
    if (
      line &&
      last.text === piece.text &&
      Math.hypot(last.left - piece.left, last.y - piece.y) < 0.1 * piece.size
    )
      continue;
    const gap =
      line && sharesBaseline(line, piece)
        ? (piece.left - line.right) / Math.max(line.size, piece.size)
        : NaN;
    if (line && gap > -1 && gap < (MARKER.test(line.text.trim()) ? 8 : WIDE_GAP))
      append(line, piece);
    else lines.push({ ...piece });
  }
  for (const line of lines) line.text = tidied(line.text);
  return lines.filter(({ text }) => text !== '');
}

/** A page's lines in the order in which it draws them. What runs aslant is a watermark. */
export function linesOf(pieces: readonly Piece[], page: number): Line[] {
  const byDirection: Line[][] = [[], [], [], []];
  for (const piece of pieces) {
    const turns = Math.atan2(piece.transform[1], piece.transform[0]) / (Math.PI / 2);
    const line = placed(piece, page);
    const isStraight = Math.abs(turns - Math.round(turns)) < 0.1;
    if (isStraight && piece.text.trim() !== '' && line.size > 0)
      byDirection[(Math.round(turns) + 4) % 4].push(line);
  }
  const lengthOf = (lines: Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);
  const [main, ...others] = byDirection
    .sort((one, other) => lengthOf(other) - lengthOf(one))
    .map(joinPieces);
  return [...main, ...others.flat().map((line) => ({ ...line, isApart: true, y: NaN }))];
}

/** Joins the parts of a line that was stretched to its margins, and marks the cells of a table's row. */
export function joinRows(parts: readonly Line[]): Line[] {
  const lines: Line[] = [];
  const startsColumn = ({ left }: Line, at: number): boolean =>
    parts
      .slice(Math.max(at - NEARBY, 0), at + NEARBY)
      .some((other) => other !== parts[at] && Math.abs(other.left - left) < 0.3);
  for (const [at, part] of parts.entries()) {
    const line = lines.at(-1);
    const isBeside = line && sharesBaseline(line, part) && part.left > line.left;
    const widest = /^\p{Lu}/u.test(part.text) ? 3 : 8;
    const isStretched =
      isBeside &&
      (line.tag
        ? line.tag === part.tag
        : part.left - line.right < widest * line.size && !startsColumn(part, at));
    if (isStretched) append(line, part);
    else {
      if (isBeside) line.isApart = true;
      lines.push(isBeside ? { ...part, isApart: true } : part);
    }
  }
  return lines;
}
