import { parseRecord, SemroleError, type LocatedRecord, type SentenceRecord } from '@semrole/core';
import type { RecordParser } from '../formats.js';
import { isBlank, type Line } from '../lines.js';
import { attempt } from '../located.js';
import { plural } from '../wording.js';

/** One token's line. */
export interface Row {
  cells: string[];
  line: number;
}

/** How one format reads the lines between two blank ones. */
export interface ColumnLayout {
  isComment(text: string): boolean;
  split(text: string): string[];
  /** Throws if the file's first sentence shows that none of it can be read. */
  checkStart?(rows: Row[]): void;
  sentence(rows: Row[], comments: string[]): SentenceRecord;
  /** The words of a malformed sentence. */
  words(rows: Row[]): string[];
}

export function isHashComment(text: string): boolean {
  return text.trimStart().startsWith('#');
}

export function badColumns(problem: string, remedy: string, row: Row): SemroleError {
  return new SemroleError('BAD_COLUMNS', problem, remedy, { line: row.line });
}

/** The number of columns, which all rows must share. */
export function checkWidth(rows: readonly Row[], fewest: number): number {
  const narrow = rows.find(({ cells }) => cells.length < fewest);
  if (narrow) {
    throw badColumns(
      `the line has ${plural(narrow.cells.length, 'column')}, and the format has at least ${fewest}`,
      'fill in the missing cells, or name the right format',
      narrow,
    );
  }
  const width = rows.map(({ cells }) => cells.length).sort((one, other) => one - other)[
    rows.length >> 1
  ];
  const ragged = rows.find(({ cells }) => cells.length !== width);
  if (ragged) {
    throw badColumns(
      `the line has ${plural(ragged.cells.length, 'column')}, and others of its sentence have ${width}`,
      'give every line of a sentence the same columns, with a blank line between sentences',
      ragged,
    );
  }
  return width;
}

/** Numbering that starts again shows a lost blank line; a gap shows a lost word. */
export function checkNumbering(rows: readonly Row[], column: number, first: number): void {
  rows.forEach((row, index) => {
    if (Number(row.cells[column]) === first + index) return;
    throw badColumns(
      `word number ${first + index} was expected in column ${column + 1}`,
      `number each sentence's words from ${first}, with a blank line between sentences`,
      row,
    );
  });
}

export function checkRoleColumns(rows: readonly Row[], predicates: number, columns: number): void {
  if (predicates === columns) return;
  throw badColumns(
    `the sentence has ${plural(predicates, 'predicate')} and ${plural(columns, 'role column')}`,
    'give each predicate one column, in the order of the words',
    rows[0],
  );
}

/** The cell's value, unless it is the format's mark for none. */
export function filled(cell: string | undefined, blank: string): string | undefined {
  return cell === blank || cell === '' ? undefined : cell;
}

export function columnParser(layout: ColumnLayout, file?: string): RecordParser {
  let rows: Row[] = [];
  let comments: string[] = [];
  let fault: SemroleError | undefined;
  let isAtStart = true;

  function build(): SentenceRecord {
    if (fault) throw fault;
    return layout.sentence(rows, comments);
  }

  function salvage(): SentenceRecord {
    return parseRecord({ tokens: layout.words(rows).map((word) => word || '_') });
  }

  function end(): LocatedRecord[] {
    if (rows.length === 0) return [];
    if (isAtStart) layout.checkStart?.(rows);
    isAtStart = false;
    const located = attempt({ file, line: rows[0].line }, build, salvage);
    [rows, comments, fault] = [[], [], undefined];
    return [located];
  }

  function push(line: Line): LocatedRecord[] {
    if (isBlank(line)) return end();
    fault ??= line.fault;
    if (layout.isComment(line.text)) comments.push(line.text.trim());
    else rows.push({ cells: layout.split(line.text), line: line.number });
    return [];
  }

  return { push, end };
}
