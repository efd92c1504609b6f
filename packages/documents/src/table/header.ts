import { SemroleError } from '@semrole/core';
import type { DocumentOptions } from '../formats.js';
import { cellsOf, type RawRow } from './rows.js';

export interface Header {
  delimiter: string;
  /** Each column's field. */
  names: string[];
  textIndex: number;
  /** The columns after the last one with a title count only where they are filled. */
  lastTitled: number;
}

/** Spreadsheets save "CSV" with whichever their language prefers. */
const DELIMITERS = [',', ';', '\t', '|'];
/** No delimiter, for a table of one column, whose text may then hold any of them. */
const NO_DELIMITER = '\0';
/** Fields that a record needs for itself. */
const TAKEN = ['text', 'offset', 'sourceMap', 'tokens', 'predicates', 'propositions'];
const MOST_LISTED = 30;

/** The cells of a row, by the delimiter that gives the most. */
export function widestCells(row: RawRow, { format }: DocumentOptions): [string[], string] {
  return (format === 'tsv' ? ['\t', ...DELIMITERS] : DELIMITERS)
    .map((delimiter): [string[], string] => [
      cellsOf(row.text, delimiter).map((cell) => cell.trim()),
      delimiter,
    ])
    .reduce((best, each) => (each[0].length > best[0].length ? each : best));
}

function fieldNames(titles: readonly string[], textIndex: number): string[] {
  const taken = new Set(TAKEN);
  return titles.map((title, index) => {
    if (index === textIndex) return 'text';
    let name = title || `column_${index + 1}`;
    while (taken.has(name)) name += `_${index + 1}`;
    taken.add(name);
    return name;
  });
}

/** The row as a header, if it names the text's column, in any letter case. */
export function headerOf(row: RawRow, options: DocumentOptions): Header | undefined {
  const wanted = (options.textColumn ?? 'text').trim();
  const [titles, delimiter] = widestCells(row, options);
  const textIndex = titles.includes(wanted)
    ? titles.indexOf(wanted)
    : titles.findIndex((title) => title.toLowerCase() === wanted.toLowerCase());
  if (textIndex < 0) return undefined;
  const names = fieldNames(titles, textIndex);
  const lastTitled = titles.findLastIndex((title) => title !== '');
  return { delimiter: titles.length > 1 ? delimiter : NO_DELIMITER, names, textIndex, lastTitled };
}

export function noTextColumn(row: RawRow, options: DocumentOptions): SemroleError {
  const { textColumn = 'text', file } = options;
  const [titles] = widestCells(row, options);
  const listed = titles.slice(0, MOST_LISTED).map((title) => JSON.stringify(title.slice(0, 40)));
  if (titles.length > MOST_LISTED) listed.push('…');
  return new SemroleError(
    'BAD_COLUMNS',
    `there is no column ${JSON.stringify(textColumn)} among ${listed.join(', ')}`,
    'name the column that holds the text with `textColumn`',
    { file, line: row.line },
  );
}
