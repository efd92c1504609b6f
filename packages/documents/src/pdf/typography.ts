import type { Line } from './lines.js';
import { goesOn, ITEM_END } from './wording.js';

interface Column {
  left: number;
  right: number;
}

/** How many lines before and after one show the edges of its column. */
const NEIGHBOURS = 12;
const FEWEST_FULL_LINES = 4;

export const isSameSize = (one: Line, other: Line): boolean =>
  Math.abs(one.size - other.size) < 0.07 * one.size;

function commonest(values: Iterable<[value: number, weight: number]>): number | undefined {
  const weights = new Map<number, number>();
  for (const [value, weight] of values) weights.set(value, (weights.get(value) ?? 0) + weight);
  return [...weights].sort((one, other) => other[1] - one[1]).at(0)?.[0];
}

/** The size of the running text. */
export function bodySizeOf(lines: readonly Line[]): number {
  return commonest(lines.map((line) => [Math.round(line.size * 10) / 10, line.text.length])) ?? 10;
}

function leadingOf(lines: readonly Line[]): number {
  const size = bodySizeOf(lines);
  const steps = lines.slice(1).flatMap((line, at): [number, number][] => {
    const step = (line.y - lines[at].y) / line.size;
    const isWrapped =
      goesOn(line) && !ITEM_END.test(lines[at].text) && Math.abs(line.size - size) < 0.5;
    return isWrapped && step > 0.8 && step < 3 ? [[Math.round(step * 20) / 20, 1]] : [];
  });
  return commonest(steps) ?? 1.3;
}

function columnOf(line: Line, neighbours: readonly Line[]): Column {
  const near = neighbours.filter(
    (other) =>
      other.page === line.page &&
      other.left < line.right &&
      other.right > line.left &&
      isSameSize(line, other),
  );
  const middle = near.toSorted((one, other) => one.right - other.right)[near.length >> 1] ?? line;
  const full = near.filter(({ right }) => Math.abs(right - middle.right) < 2 * line.size);
  // Where most lines end together, one that is far wider is a caption or an abstract across two columns.
  const hasMargin =
    full.length >= Math.max(near.length / 2, FEWEST_FULL_LINES) && full.filter(goesOn).length > 1;
  const widest = hasMargin ? 1.2 * (middle.right - middle.left) : Infinity;
  const own = [line, ...near.filter(({ left, right }) => right - left < widest)];
  return {
    left: Math.min(...own.map(({ left }) => left)),
    right: Math.max(...own.map(({ right }) => right)),
  };
}

/** How a document sets its running text. */
export class Typography {
  /** From one baseline to the next, in ems. */
  readonly leading: number;
  private readonly columns = new Map<Line, Column>();

  /** Takes all lines, in reading order. */
  constructor(lines: readonly Line[]) {
    this.leading = leadingOf(lines);
    for (const [at, line] of lines.entries()) {
      this.columns.set(
        line,
        columnOf(line, lines.slice(Math.max(at - NEIGHBOURS, 0), at + NEIGHBOURS)),
      );
    }
  }

  /** In ems from its column's left edge. */
  indent(line: Line): number {
    return (line.left - (this.columns.get(line) ?? line).left) / line.size;
  }

  /** By how many ems the line falls short of its column, even with the first word of the next. */
  slack(line: Line, next: Line): number {
    const word =
      ((next.right - next.left) * (next.text.split(' ', 1)[0].length + 1)) / next.text.length;
    return ((this.columns.get(line) ?? line).right - line.right - word) / line.size;
  }
}
