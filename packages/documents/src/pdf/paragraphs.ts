import type { Line } from './lines.js';
import { isSameSize, type Typography } from './typography.js';
import { FINISHED, goesOn, ITEM_END, NEEDS_MORE, opensItem } from './wording.js';

/** The lines of one paragraph. */
export interface Passage {
  lines: Line[];
  /** It stands within another, as a footnote or a caption does at a page's end. */
  isAside?: boolean;
}

const CAPTION = /^(?:Fig(?:ure|\.)|Table|TABLE|FIG\.|Listing) [\dIVX]/;
const TURN = /^\p{Lu}[\p{L}.]{1,20}(?: \p{Lu}[\p{L}.]{1,20})?: \p{Lu}/u;
const BEFORE_A_NUMBER = /\b(?:clause|section|paragraph|article)s?$/i;
const ABBREVIATION = /\b(?:e\.g|i\.e|etc|al|vs|Inc|Ltd|Co|Corp|U\.S)\.$/;
const MOST_ASIDES = 60;

const last = <Item>(items: readonly Item[]): Item => items[items.length - 1];

function isBelow(line: Line, next: Line): boolean {
  const overlaps = next.left < line.right + line.size && next.right > line.left - 3 * line.size;
  return next.page === line.page && next.y - line.y > line.size / 2 && overlaps;
}

/** Whether the gap above a line is no wider than those within a paragraph. */
function isClose(open: readonly Line[], next: Line, typography: Typography): boolean {
  const line = last(open);
  const step = (next.y - line.y) / line.size;
  const { leading } = typography;
  if (open.length > 1) {
    const own = Math.min((line.y - open[open.length - 2].y) / line.size, 3);
    return step <= 1.18 * Math.max(leading, own);
  }
  // One paragraph may be double-spaced, though the rest is not.
  const isUnbroken =
    goesOn(next) &&
    !ITEM_END.test(line.text) &&
    (NEEDS_MORE.test(line.text) || typography.slack(line, next) < 1);
  return step <= (isUnbroken ? Math.max(1.7 * leading, 2.5) : 1.18 * leading);
}

/** Whether a line opens a table's next cell, a list's next item or a speaker's turn. */
function startsAfresh(open: readonly Line[], next: Line): boolean {
  const line = last(open);
  const isNextCell =
    (line.isApart || next.isApart) && (line.left - next.left > 4 * line.size || !goesOn(next));
  if (isNextCell && !NEEDS_MORE.test(line.text)) return true;
  if (!opensItem(next.text)) return FINISHED.test(line.text) && TURN.test(next.text);
  const isBullet = /^[^\w(—–-]/.test(next.text);
  return (
    (isBullet || ITEM_END.test(line.text) || opensItem(open[0].text)) &&
    !BEFORE_A_NUMBER.test(line.text)
  );
}

/** Whether a line stands right below a paragraph, and is part of it. */
function isNextLine(open: readonly Line[], next: Line, typography: Typography): boolean {
  const line = last(open);
  if (!isBelow(line, next)) return false;
  const needsMore = NEEDS_MORE.test(line.text);
  const sharesTag = !!line.tag && line.tag === next.tag;
  if (sharesTag && needsMore) return true;
  if (line.tag && next.tag && !sharesTag && (line.tag.kind ?? next.tag.kind ?? !goesOn(next)))
    return false;
  if (!isSameSize(line, next) || next.opensNote) return false;
  if (!isClose(open, next, typography) || startsAfresh(open, next)) return false;
  const slack = typography.slack(line, next);
  if (ITEM_END.test(line.text)) {
    const indent = (next.left - line.left) / line.size;
    const hangs = open.length === 1 && opensItem(line.text) && !line.text.endsWith(':');
    const shifts = (indent > 0.7 && !hangs) || (indent < -0.7 && open.length > 1);
    return !shifts && slack < 1.5;
  }
  if (line.isMonospaced !== next.isMonospaced && slack > 1) return false;
  return needsMore || (goesOn(next) ? sharesTag || slack < 8 : slack < 2.5);
}

/** Whether a passage is a note, a caption or a figure's label, which the text before it may pass by. */
function mayInterrupt({ lines, isAside }: Passage, first: Line, typography: Typography): boolean {
  const line = last(lines);
  if (isAside || !isSameSize(line, first) || CAPTION.test(lines[0].text) || lines[0].opensNote)
    return true;
  const isLabel =
    line.text.length < 30 && !FINISHED.test(line.text) && typography.slack(line, first) > 2;
  return lines.length === 1 && (line.isApart || (isLabel && goesOn(first)));
}

/** Whether a paragraph breaks off in mid-sentence, and `first` takes it up. */
function isTakenUp(
  { lines }: Passage,
  first: Line,
  isAdjacent: boolean,
  typography: Typography,
): boolean {
  const line = last(lines);
  const isElsewhere = first.page > line.page || first.y < line.y;
  // A tag holds on its own page only.
  if (line.tag && first.tag && line.page === first.page) {
    if (line.tag === first.tag && !FINISHED.test(line.text) && isElsewhere) return true;
    if (line.tag !== first.tag && first.tag.kind) return false;
  } else if (line.tag && first.tag && line.tag.kind !== first.tag.kind) return false;
  if (line.isMonospaced !== first.isMonospaced || (isAdjacent && !isElsewhere)) return false;
  if (FINISHED.test(line.text) && !(goesOn(first) && ABBREVIATION.test(line.text))) return false;
  const isFull = typography.slack(line, first) < 2.5 && line.text.includes(' ');
  if (goesOn(first)) return isFull || NEEDS_MORE.test(line.text.replace(ITEM_END, '.'));
  return (
    isElsewhere &&
    isFull &&
    (lines.length > 1 || line.text.length > 40 || NEEDS_MORE.test(line.text))
  );
}

/** The paragraph that a line goes on with after a column's end, a page's end or a figure; or -1. */
function brokenOff(passages: readonly Passage[], first: Line, typography: Typography): number {
  if (first.isApart || first.opensNote || opensItem(first.text) || CAPTION.test(first.text))
    return -1;
  for (let at = passages.length - 1; at >= Math.max(passages.length - MOST_ASIDES, 0); at--) {
    const line = last(passages[at].lines);
    const isHeading = line.size > 1.07 * first.size && !goesOn(first);
    if (isHeading || first.page - line.page > 2) break;
    if (mayInterrupt(passages[at], first, typography)) continue;
    return isTakenUp(passages[at], first, at === passages.length - 1, typography) ? at : -1;
  }
  return -1;
}

/** Gathers lines, given in reading order, into paragraphs. */
export function passagesOf(lines: readonly Line[], typography: Typography): Passage[] {
  const drawn: Line[][] = [];
  for (const line of lines) {
    const open = drawn.at(-1);
    if (open && isNextLine(open, line, typography)) open.push(line);
    else drawn.push([line]);
  }
  const passages: Passage[] = [];
  for (const run of drawn) {
    const broken = brokenOff(passages, run[0], typography);
    if (broken < 0) passages.push({ lines: run });
    else {
      for (const line of run) passages[broken].lines.push(line);
      for (const between of passages.slice(broken + 1)) between.isAside = true;
    }
  }
  return passages;
}
