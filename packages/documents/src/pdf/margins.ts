import type { Line } from './lines.js';

/** The lines on one baseline at the top or the foot of a page. */
interface Row {
  lines: Line[];
  /** Its height on the page, roughly. */
  place: number;
  /** Its words, with `#` for each number. */
  wording: string;
}

const PAGE_NUMBER =
  /^[-–—[(]? ?(?:(?:page|p\.) ?)?(?:\d{1,5}|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))(?: ?(?:of|\/) ?\d{1,5})? ?[-–—\])]?$/i;
const PAGE_OF = /\bpage \d+(?: of \d+\b|$)/i;
/** What a browser puts at the top of a printed page, beside its title. */
const PRINTED_AT = /^[\d/.-]{6,10}, \d\d?:\d\d(?: [AP]M)?$/;
const MOST_ROWS = 3;
const PLACE_POINTS = 4;

function rowsOf(lines: readonly Line[]): Line[][] {
  const rows: Line[][] = [];
  for (const line of lines
    .filter(({ y }) => !Number.isNaN(y))
    .sort((one, other) => one.y - other.y)) {
    const row = rows.at(-1);
    if (row && line.y - row[0].y < line.size / 2) row.push(line);
    else rows.push([line]);
  }
  return rows;
}

/** The outermost rows, given first, as far as a wide gap parts them from the rest of the page. */
function setApart(rows: readonly Line[][], bodySize: number): Row[] {
  const gaps = rows.slice(1).map(([{ y }], at) => Math.abs(y - rows[at][0].y));
  const usual = gaps.toSorted((one, other) => one - other)[Math.floor(gaps.length / 3)];
  const isWide = (gap: number): boolean =>
    gap > 1.7 * bodySize && (gap > 1.3 * usual || gap > 6 * bodySize);
  const count = gaps.slice(0, MOST_ROWS).findIndex(isWide) + 1;
  return rows.slice(0, Math.max(count, 1)).flatMap((lines) => {
    const wording = lines
      .map(({ text }) => text.replace(/\d+/g, '#'))
      .sort()
      .join(' ');
    const isNumber = lines.length === 1 && PAGE_NUMBER.test(lines[0].text);
    const isHeading = lines.some(({ size }) => size > 1.25 * bodySize);
    return (count > 0 || isNumber) && !isHeading
      ? [{ lines, place: Math.round(lines[0].y / PLACE_POINTS), wording }]
      : [];
  });
}

/** What a row may share with those of other pages: its wording, or a number that counts the pages. */
function traitsOf({ lines, wording }: Row, bodySize: number): string[] {
  const { page, size, text: first } = lines[0];
  // A page may well open with a sentence like that of the last, but for its numbers.
  const isSentence =
    lines.length === 1 &&
    size > 0.97 * bodySize &&
    /^(?:\S+ ){3}.*[.:;]$/.test(first) &&
    !/©|copyright|confidential|\bpage\b/i.test(first);
  if (isSentence) return [];
  const numbers = lines.flatMap(({ text }) => text.match(/^\d{1,5}(?= )|(?<= )\d{1,5}$/g) ?? []);
  return [
    wording,
    ...numbers.filter(() => !/\.$/.test(first)).map((number) => `page ${Number(number) - page}`),
  ];
}

/** The pages without their running heads, footers and page numbers. */
export function withoutMargins(pages: readonly Line[][], bodySize: number): Line[][] {
  const rows = pages.flatMap((lines) => {
    const all = rowsOf(lines);
    return [...setApart(all, bodySize), ...setApart(all.toReversed(), bodySize)];
  });
  const pagesWith = new Map<string, Set<number>>();
  const add = (key: string, row: Row): unknown =>
    pagesWith.set(key, (pagesWith.get(key) ?? new Set<number>()).add(row.lines[0].page));
  const countNear = (place: number, trait: string): number =>
    [-1, 0, 1].reduce(
      (sum, step) => sum + (pagesWith.get(`${place + step} ${trait}`)?.size ?? 0),
      0,
    );
  for (const row of rows)
    for (const trait of traitsOf(row, bodySize)) add(`${row.place} ${trait}`, row);

  // Left and right pages may have heads of their own.
  const fewest = pages.length > 8 ? 3 : 2;
  const isRunning = (row: Row): boolean =>
    row.lines.some(
      ({ text }) => PAGE_NUMBER.test(text) || PAGE_OF.test(text) || PRINTED_AT.test(text),
    ) || traitsOf(row, bodySize).some((trait) => countNear(row.place, trait) >= fewest);
  const running = new Set(rows.filter(isRunning));
  for (const row of running) add(`${row.place} running`, row);
  // A short chapter's head is not repeated, but it stands where the others do.
  const isInMargin = (row: Row): boolean =>
    running.has(row) ||
    (pages.length > 3 &&
      traitsOf(row, bodySize).length > 0 &&
      countNear(row.place, 'running') > pages.length / 2);
  const dropped = new Set(rows.filter(isInMargin).flatMap(({ lines }) => lines));
  return pages.map((lines) => lines.filter((line) => !dropped.has(line)));
}
