import { ownFields, SemroleError, type SentenceRecord } from '@semrole/core';
import { describeEvents } from '../events.js';
import { checkOptions } from '../options.js';
import { cellOf, DIALECTS, type Dialect } from './cells.js';
import { columnNames } from './columns.js';
import { LAYOUTS, type Layout } from './layouts.js';
import { TABLE_RULES, type TableOptions } from './options.js';
import { widening } from './widen.js';

const LOOK_AHEAD = 2 ** 20;

/** Writes a table piece by piece: join what `write` returns for each record, and then `end`. */
export interface TableWriter {
  write(record: SentenceRecord): string;
  end(): string;
  /**
   * After `end`, if `onLateField` let a column in: a function to pass all that was written through,
   * in pieces of any size. It gives the table its full header, and fills up the short rows.
   */
  widen(): ((piece: string) => string) | undefined;
}

class Table implements TableWriter {
  private readonly dialect: Dialect;
  private layout?: Layout;
  /** The user's fields that have a column, in the order that they were first seen. */
  private readonly fields = new Set<string>();
  private readonly leftOut = new Set<string>();
  /** The rows that wait for the header; undefined once that is written. */
  private waiting?: string[][] = [];
  private waitingLength = 0;
  private isHeaderStale = false;

  constructor(private readonly options: TableOptions) {
    const { format = 'csv', rows, scheme } = options;
    this.dialect = DIALECTS[format];
    if (rows ?? scheme) this.layout = LAYOUTS[rows ?? (scheme === 'framenet' ? 'roles' : 'events')];
  }

  write(record: SentenceRecord): string {
    const own = new Map(Object.entries(ownFields(record)));
    const rows = this.rowsOf(record);
    // Past the header, a field matters only if there is a row to hold it.
    if (this.waiting || rows.length > 0) for (const field of own.keys()) this.admit(field, record);
    if (rows.length === 0) return '';
    const ownCells = [...this.fields].map((field) => cellOf(own.get(field)));
    const full = rows.map((row) => [...row, ...ownCells]);
    if (!this.waiting) return this.lines(full);

    for (const row of full) {
      this.waiting.push(row);
      this.waitingLength += row.reduce((length, cell) => length + cell.length + 1, 0);
    }
    return this.waitingLength > (this.options.lookAhead ?? LOOK_AHEAD) ? this.end() : '';
  }

  end(): string {
    const { waiting } = this;
    this.waiting = undefined;
    return waiting ? this.header() + this.dialect.lineEnd + this.lines(waiting) : '';
  }

  widen(): ((piece: string) => string) | undefined {
    return this.isHeaderStale ? widening(this.header(), this.width, this.dialect) : undefined;
  }

  private get fixedColumns(): readonly string[] {
    return (this.layout ??= LAYOUTS.events).columns;
  }

  private get width(): number {
    return this.fixedColumns.length + this.fields.size;
  }

  private rowsOf(record: SentenceRecord): string[][] {
    const { propositions } = record;
    if (!propositions?.length) return [];
    const isFrameNet = propositions.every(({ scheme }) => scheme === 'framenet');
    const layout = (this.layout ??= LAYOUTS[isFrameNet ? 'roles' : 'events']);
    // A TSV row stays on one line. A space for each character keeps the offsets true.
    const text =
      this.options.format === 'tsv' ? record.text.replace(/[\t\r\n]/g, ' ') : record.text;
    return describeEvents({ ...record, text }, this.options)
      .flatMap((event) => layout.rowsOf(event))
      .map((row) => layout.columns.map((column) => cellOf(row[column])));
  }

  private admit(field: string, record: SentenceRecord): void {
    if (this.fields.has(field) || this.leftOut.has(field)) return;
    const { onLateField = refuseLateField } = this.options;
    const getsColumn = this.waiting !== undefined || onLateField(field, record) === true;
    (getsColumn ? this.fields : this.leftOut).add(field);
    this.isHeaderStale ||= getsColumn && !this.waiting;
  }

  private header(): string {
    const { byteOrderMark = true } = this.options;
    const names = columnNames(this.fixedColumns, [...this.fields]);
    return (byteOrderMark ? '\ufeff' : '') + names.map(cellOf).join(this.dialect.delimiter);
  }

  private lines(rows: readonly string[][]): string {
    const { delimiter, lineEnd } = this.dialect;
    return rows
      .map((row) => row.join(delimiter) + delimiter.repeat(this.width - row.length) + lineEnd)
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
  checkOptions(options, TABLE_RULES);
  return new Table(options);
}
