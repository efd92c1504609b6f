import type { Cell } from './table.js';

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

/** "-12.50", "-1,200", "+3e8", "-4 %" and "-$5" start like a formula, but can run nothing. */
const PLAIN_NUMBER =
  /^ *[-+] ?\p{Sc}?[.,]?\d(?:[.,' \u00a0]?\d)*\.?(?:e[-+]?\d+)?(?: ?[%\p{Sc}])? *$/iu;

/** A spreadsheet would drop the plus of a phone number, or find no number in it. */
const PHONE_NUMBER = /^ *\+(?:\d{7}|.*\d \d)/;

function isFormula(text: string): boolean {
  return FORMULA.test(text) && (!PLAIN_NUMBER.test(text) || PHONE_NUMBER.test(text));
}

function textOf(value: Cell): string {
  if (typeof value !== 'string') return String(value);
  // pandas and SQLite would end the cell at a NUL.
  const whole = value.includes('\0') ? value.replaceAll('\0', ' ') : value;
  return isFormula(whole) ? `'${whole}` : whole;
}

export function cellOf(value: Cell | undefined): string {
  if (value === undefined) return '';
  const text = textOf(value);
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
