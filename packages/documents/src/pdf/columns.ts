import type { Line } from './lines.js';

const FEWEST_WORDS = 4;
const MOST_COLUMNS = 4;
const MOST_GUTTERS_TRIED = 20;

const isProse = ({ text }: Line): boolean => text.split(' ', FEWEST_WORDS).length === FEWEST_WORDS;

/** The left edge that has the most lines of prose wholly on each side of it. */
function gutterOf(lines: readonly Line[]): number | undefined {
  const prose = lines.filter(isProse);
  const starts = new Map<number, number>();
  for (const { left } of prose)
    starts.set(Math.floor(left), (starts.get(Math.floor(left)) ?? 0) + 1);
  let best = { x: 0, count: 1 };
  for (const [start] of [...starts]
    .sort((one, other) => other[1] - one[1])
    .slice(0, MOST_GUTTERS_TRIED)) {
    const x = start - 1;
    const count = Math.min(
      prose.filter(({ right }) => right <= x).length,
      prose.filter(({ left }) => left >= x).length,
    );
    if (count > best.count || (count === best.count && x < best.x)) best = { x, count };
  }
  return best.x === 0 ? undefined : best.x;
}

/** Lines of which none crosses the gutter. They are reordered if drawn row by row, or the right side first. */
function bandInOrder(band: readonly Line[], gutter: number, columns: number): readonly Line[] {
  const [left, right] = [
    band.filter((line) => line.left < gutter),
    band.filter((line) => line.left >= gutter),
  ];
  const fewest = Math.min(left.filter(isProse).length, right.filter(isProse).length);
  if (fewest < 2) return band;
  const crossings = band.filter(
    (line, at) => line.left >= gutter && band[at - 1]?.left < gutter,
  ).length;
  // In a table each cell's text starts afresh, and in a column most lines go on from the last.
  const goesOn = left.filter(({ text }) => /^\p{Ll}/u.test(text)).length >= left.length / 3;
  const isRowByRow = crossings > 0.6 * Math.min(left.length, right.length) && goesOn;
  const isRightFirst = crossings === 0 && left[0].y < right[right.length - 1].y;
  if (!isRowByRow && !isRightFirst) return band;
  return [...inReadingOrder(left, columns + 1), ...inReadingOrder(right, columns + 1)];
}

/** Nearly every program draws a page in reading order. This mends the columns of those that do not. */
export function inReadingOrder(lines: readonly Line[], columns = 1): readonly Line[] {
  const gutter = columns < MOST_COLUMNS ? gutterOf(lines) : undefined;
  if (gutter === undefined) return lines;
  const bands: Line[][] = [[]];
  for (const line of lines) {
    if (line.left < gutter && line.right > gutter) bands.push([line], []);
    else bands[bands.length - 1].push(line);
  }
  return bands.flatMap((band) => bandInOrder(band, gutter, columns));
}
