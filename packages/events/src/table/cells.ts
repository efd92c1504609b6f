import { ExactNumber, stringifyJson } from '@semrole/core';

export interface Dialect {
  delimiter: string;
  lineEnd: string;
}

/** CSV as RFC 4180 has it, and TSV as `cut` and `awk` expect it. */
export const DIALECTS = {
  csv: { delimiter: ',', lineEnd: '\r\n' },
  tsv: { delimiter: '\t', lineEnd: '\n' },
} satisfies Record<string, Dialect>;

/** What a spreadsheet may take for the start of a formula, in its wide forms too. */
const FORMULA = /^(?:[\t\r]|\s*[-=+@－＝＋＠])/;

/** LibreOffice offers to split at commas, semicolons and tabs alike, whatever the file's name. */
const NEEDS_QUOTES = /[",;\t\r\n]/;

function textOf(value: unknown): string {
  if (value === undefined || value === null) return '';
  if (typeof value === 'number' || value instanceof ExactNumber) return String(value);
  const text = typeof value === 'object' ? stringifyJson(value) : String(value);
  // pandas and SQLite would end the cell at a NUL.
  const whole = text.replaceAll('\0', ' ');
  return FORMULA.test(whole) ? `'${whole}` : whole;
}

export function cellOf(value: unknown): string {
  const text = textOf(value);
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
