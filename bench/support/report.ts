import { median } from './measure.js';

const rounded = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format;

export const counted = new Intl.NumberFormat('en').format;

export function printNote(note: string): void {
  console.log(`  ${note}`);
}

export function printFigure(name: string, values: readonly number[], unit: string): void {
  const range =
    values.length > 1 ? `[${rounded(Math.min(...values))}, ${rounded(Math.max(...values))}]` : '';
  printNote(
    `${name.padEnd(46)}${rounded(median(values)).padStart(9)} ${unit.padEnd(12)}${range}`.trimEnd(),
  );
}

/** The ratio is taken within each round, where both sides met the same machine. */
export function printRatio(name: string, over: readonly number[], under: readonly number[]): void {
  printFigure(
    name,
    over.map((value, round) => value / under[round]),
    'times',
  );
}
