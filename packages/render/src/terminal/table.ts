import { escapeTerminal } from '../escape.js';
import { grouped } from './wording.js';

/** Numbers are counts, and stand to the right. */
type Cell = string | number;

/** Aligned columns, each line ending in a newline. Cells may hold a user's text. */
export function table(rows: readonly (readonly Cell[])[]): string {
  const texts = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? grouped(cell) : escapeTerminal(cell))),
  );
  const widths: number[] = [];
  for (const row of texts) {
    row.forEach((text, column) => (widths[column] = Math.max(widths[column] ?? 0, text.length)));
  }
  const isCount = widths.map((_, column) => typeof rows.at(-1)?.[column] === 'number');
  const pad = (text: string, column: number): string =>
    isCount[column] ? text.padStart(widths[column]) : text.padEnd(widths[column]);
  return texts.map((row) => `${row.map(pad).join('  ').trimEnd()}\n`).join('');
}

/** Names beside their values. */
export function facts(values: Readonly<Record<string, string | undefined>>): string {
  const known = Object.entries(values).filter((entry): entry is [string, string] => !!entry[1]);
  return table(known);
}

/** Parts of a report, with an empty line between those that are there. */
export function sections(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}
