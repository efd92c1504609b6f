import { SemroleError, type SentenceRecord } from '@semrole/core';
import { checkTableOptions } from '../option-rules.js';
import { cellOf, DIALECTS, type Dialect } from './cells.js';
import type { TableOptions } from './options.js';
import { EventTable, type Row, type Table } from './table.js';
import { widening } from './widen.js';

const LOOK_AHEAD = 2 ** 20;

/** Writes a table piece by piece: join what `write` returns for each record, and then `end`. */
export interface TableWriter {
  /** The text to append for this record. It is empty while rows wait for the header. */
  write(record: SentenceRecord): string;
  /** The text to append last. */
  end(): string;
  /**
   * After `end`, if `onLateField` let a column in: a function to pass all that was written through,
   * in pieces of any size. It gives the table its full header, and fills up the short rows.
   */
  widen(): ((piece: string) => string) | undefined;
}

class TextTable implements TableWriter {
  private readonly dialect: Dialect;
  private readonly table: Table;
  /** The rows that wait for the header; undefined once that is written. */
  private waiting?: Row[] = [];
  private waitingLength = 0;
  /** The header's columns, and then those that were let in late. */
  private columns = new Set<string>();
  private readonly leftOut = new Set<string>();
  private isHeaderStale = false;

  constructor(private readonly options: TableOptions) {
    this.dialect = DIALECTS[options.format ?? 'csv'];
    this.table = new EventTable(options);
  }

  write(record: SentenceRecord): string {
    // A TSV row stays on one line. A space for each character keeps the offsets true.
    const isTsv = this.options.format === 'tsv' && record.propositions;
    const rows = this.table.rowsOf(
      isTsv ? { ...record, text: record.text.replace(/[\t\r\n]/g, ' ') } : record,
    );
    if (!this.waiting) {
      for (const row of rows) for (const column of row.keys()) this.admitLate(column, record);
      return this.lines(rows);
    }
    for (const row of rows) {
      this.waiting.push(row);
      for (const cell of row.values()) this.waitingLength += String(cell).length + 1;
    }
    return this.waitingLength > (this.options.lookAhead ?? LOOK_AHEAD) ? this.end() : '';
  }

  end(): string {
    const { waiting } = this;
    if (!waiting) return '';
    this.waiting = undefined;
    this.columns = new Set(this.table.columns);
    return this.header() + this.dialect.lineEnd + this.lines(waiting);
  }

  widen(): ((piece: string) => string) | undefined {
    if (!this.isHeaderStale) return undefined;
    return widening(this.header(), this.columns.size, this.dialect);
  }

  private admitLate(column: string, record: SentenceRecord): void {
    if (this.columns.has(column) || this.leftOut.has(column)) return;
    const { onLateField = refuseLateField } = this.options;
    const getsColumn = onLateField(column, record) === true;
    (getsColumn ? this.columns : this.leftOut).add(column);
    this.isHeaderStale ||= getsColumn;
  }

  private header(): string {
    const { byteOrderMark = true } = this.options;
    const names = [...this.columns].map(cellOf);
    return (byteOrderMark ? '\ufeff' : '') + names.join(this.dialect.delimiter);
  }

  private lines(rows: readonly Row[]): string {
    const { delimiter, lineEnd } = this.dialect;
    const columns = [...this.columns];
    return rows
      .map((row) => columns.map((column) => cellOf(row.get(column))).join(delimiter) + lineEnd)
      .join('');
  }
}

function refuseLateField(field: string, { file, line }: SentenceRecord): never {
  throw new SemroleError(
    'BAD_RECORD',
    `the field "${field}" first shows after the table's header was written`,
    'give it to the first record too, or raise `lookAhead`',
    { file, line },
  );
}

/** A writer of events as CSV or TSV, in memory that does not grow with the table. */
export function createTableWriter(options: TableOptions = {}): TableWriter {
  checkTableOptions(options);
  return new TextTable(options);
}
