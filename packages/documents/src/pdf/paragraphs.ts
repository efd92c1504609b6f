import { MARKER, type Line } from './lines.js';

/** The lines of one paragraph. */
export interface Passage {
  lines: Line[];
  /** It stands within another, as a footnote or a caption does at a page's end. */
  isAside?: boolean;
}

/** How a document sets its running text. */
export interface Typography {
  size: number;
  /** From one baseline to the next, in ems. */
  leading: number;
}

export const FINISHED = /(?:[.!?]["”’')\]]{0,2}|:)$/;
const NEEDS_MORE = /(?:[,‐\u00ad-]|\b(?:the|an?|of|in|to|for|with|by|that|is|are|and|or))$/;
const ITEM_END = /(?:[.:;]|[;,] (?:and|or))$/;
const CAPTION = /^(?:Fig(?:ure|\.)|Table|TABLE|FIG\.|Listing) [\dIVX]/;
const TURN = /^\p{Lu}[\p{L}.]{1,20}(?: \p{Lu}[\p{L}.]{1,20})?: \p{Lu}/u;
/** How many lines before and after one show the edges of its column. */
const NEIGHBOURS = 12;
const MOST_ASIDES = 60;

const last = <Item>(items: readonly Item[]): Item => items[items.length - 1];
const isAlike = (one: Line, other: Line): boolean =>
  Math.abs(one.size - other.size) < 0.07 * one.size;
const goesOn = ({ text }: Line): boolean => /^\p{Ll}/u.test(text) && !opensItem(text);

export function opensItem(text: string): boolean {
  const [first] = text.split(' ', 1);
  return first !== text && MARKER.test(first) && !/^(?:[A-Z]\.|[&=+<>/"“(%$])$/.test(first);
}

function commonest(values: Iterable<[value: number, weight: number]>): number | undefined {
  const weights = new Map<number, number>();
  for (const [value, weight] of values) weights.set(value, (weights.get(value) ?? 0) + weight);
  return [...weights].sort((one, other) => other[1] - one[1]).at(0)?.[0];
}

export function typographyOf(lines: readonly Line[]): Typography {
  const size =
    commonest(lines.map((line) => [Math.round(line.size * 10) / 10, line.text.length])) ?? 10;
  const steps = lines.slice(1).flatMap((line, at): [number, number][] => {
    const step = (line.y - lines[at].y) / line.size;
    const isWrapped =
      goesOn(line) && !ITEM_END.test(lines[at].text) && Math.abs(line.size - size) < 0.5;
    return isWrapped && step > 0.8 && step < 3 ? [[Math.round(step * 20) / 20, 1]] : [];
  });
  return { size, leading: commonest(steps) ?? 1.3 };
}

/** Gathers lines, given in reading order, into paragraphs. */
export class PassageFinder {
  /** For each line, the edges of its column. */
  readonly columns = new Map<Line, { left: number; right: number }>();

  constructor(
    private readonly lines: readonly Line[],
    private readonly typography: Typography,
  ) {
    for (const [at, line] of lines.entries()) {
      const near = lines
        .slice(Math.max(at - NEIGHBOURS, 0), at + NEIGHBOURS)
        .filter(
          (other) =>
            other.page === line.page &&
            other.left < line.right &&
            other.right > line.left &&
            isAlike(line, other),
        );
      const [lefts, rights] = [near.map(({ left }) => left), near.map(({ right }) => right)];
      this.columns.set(line, {
        left: Math.min(line.left, ...lefts),
        right: Math.max(line.right, ...rights),
      });
    }
  }

  passages(): Passage[] {
    const drawn: Passage[] = [];
    for (const line of this.lines) {
      const open = drawn.at(-1)?.lines;
      if (open && this.isNextLine(open, line)) open.push(line);
      else drawn.push({ lines: [line] });
    }
    const passages: Passage[] = [];
    for (const [at, passage] of drawn.entries()) {
      const broken = at > 0 ? this.brokenOff(passages, passage) : -1;
      if (broken < 0) passages.push(passage);
      else {
        for (const line of passage.lines) passages[broken].lines.push(line);
        for (const between of passages.slice(broken + 1)) between.isAside = true;
      }
    }
    return passages;
  }

  /** By how many ems the line falls short of its column, even with the first word of the next. */
  private slack(line: Line, next: Line): number {
    const word =
      ((next.right - next.left) * (next.text.split(' ', 1)[0].length + 1)) / next.text.length;
    return ((this.columns.get(line)?.right ?? line.right) - line.right - word) / line.size;
  }

  /** Whether a line stands right below a paragraph, and is part of it. */
  private isNextLine(open: readonly Line[], next: Line): boolean {
    const line = last(open);
    const step = (next.y - line.y) / line.size;
    const isBelow =
      next.page === line.page &&
      step > 0.5 &&
      next.left < line.right + line.size &&
      next.right > line.left - 3 * line.size;
    if (line.tag && next.tag && isBelow) {
      if (line.tag === next.tag && !FINISHED.test(line.text) && NEEDS_MORE.test(line.text))
        return true;
      if (line.tag !== next.tag && (line.tag.kind ?? next.tag.kind ?? !goesOn(next))) return false;
    }
    if (!isBelow || !isAlike(line, next) || next.opensNote) return false;
    const usual = open.length > 1 ? Math.min((line.y - open[open.length - 2].y) / line.size, 3) : 0;
    const isUnbroken =
      goesOn(next) &&
      !ITEM_END.test(line.text) &&
      (NEEDS_MORE.test(line.text) || this.slack(line, next) < 1);
    const leading = Math.max(this.typography.leading, usual);
    if (step > (isUnbroken && open.length === 1 ? Math.max(1.7 * leading, 2.5) : 1.18 * leading))
      return false;
    const indent = (next.left - line.left) / line.size;
    // The next row of a table starts further left.
    if (
      (line.isApart || next.isApart) &&
      (indent < -4 || !goesOn(next)) &&
      !NEEDS_MORE.test(line.text)
    )
      return false;
    if (
      opensItem(next.text) &&
      (ITEM_END.test(line.text) || opensItem(open[0].text) || /^[^\w(—–-]/.test(next.text)) &&
      !/\b(?:clause|section|paragraph|article)s?$/i.test(line.text)
    )
      return false;
    if (FINISHED.test(line.text) && TURN.test(next.text)) return false;
    if (ITEM_END.test(line.text)) {
      const hangs = open.length === 1 && opensItem(line.text) && !line.text.endsWith(':');
      const shifts = (indent > 0.7 && !hangs) || (indent < -0.7 && open.length > 1);
      return !shifts && this.slack(line, next) < 1.5;
    }
    if (line.isMonospaced !== next.isMonospaced && this.slack(line, next) > 1) return false;
    const isTied =
      NEEDS_MORE.test(line.text) || (goesOn(next) && line.tag && line.tag === next.tag);
    return isTied || this.slack(line, next) < (goesOn(next) ? 8 : 2.5);
  }

  /** The paragraph that this one goes on with after a column's end, a page's end or a figure; or -1. */
  private brokenOff(passages: readonly Passage[], { lines: [first] }: Passage): number {
    if (first.isApart || first.opensNote || opensItem(first.text) || CAPTION.test(first.text))
      return -1;
    for (let at = passages.length - 1; at >= Math.max(passages.length - MOST_ASIDES, 0); at--) {
      const { lines, isAside } = passages[at];
      const line = last(lines);
      if (first.page - line.page > 2) break;
      const isElsewhere = first.page > line.page || first.y < line.y;
      const isFloating =
        lines.length === 1 &&
        (line.isApart ||
          (goesOn(first) &&
            line.text.length < 30 &&
            !FINISHED.test(line.text) &&
            at > 0 &&
            this.slack(line, first) > 2));
      if (
        isAside ||
        !isAlike(line, first) ||
        CAPTION.test(lines[0].text) ||
        lines[0].opensNote ||
        isFloating
      ) {
        // A heading ends what stands before it.
        if (line.size > 1.07 * first.size && !goesOn(first)) break;
        continue;
      }
      if (line.tag && first.tag) {
        if (
          line.page === first.page &&
          line.tag === first.tag &&
          !FINISHED.test(line.text) &&
          isElsewhere
        )
          return at;
        if (
          line.page === first.page
            ? line.tag !== first.tag && first.tag.kind
            : line.tag.kind !== first.tag.kind
        )
          break;
      }
      if (line.isMonospaced !== first.isMonospaced || (!isElsewhere && at === passages.length - 1))
        break;
      if (
        FINISHED.test(line.text) &&
        !(goesOn(first) && /\b(?:e\.g|i\.e|etc|al|vs)\.$/.test(line.text))
      )
        break;
      const isFull = this.slack(line, first) < 2.5 && line.text.includes(' ');
      const mayGoOn = goesOn(first)
        ? isFull || NEEDS_MORE.test(line.text.replace(ITEM_END, '.'))
        : isElsewhere &&
          isFull &&
          (lines.length > 1 || line.text.length > 40 || NEEDS_MORE.test(line.text));
      return mayGoOn ? at : -1;
    }
    return -1;
  }
}
