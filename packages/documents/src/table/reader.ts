import { failedRecord, SemroleError, type LocatedRecord } from '@semrole/core';
import type { DocumentOptions, DocumentReader } from '../formats.js';
import { LINE_BREAK } from '../prose.js';
import { headerOf, noTextColumn, widestCells, type Header } from './header.js';
import { cellsOf, RowSplitter, type RawRow } from './rows.js';

/** Lines of one cell each may stand above the header: a title, a date, Excel's `sep=;`. */
const MOST_TITLES = 5;

const isFilled = (cell: string): boolean => cell.trim() !== '';

/** Empty cells at the end of a row may be missing, or too many. */
function fits(cells: readonly string[], { names, textIndex }: Header): boolean {
  return cells.length > textIndex && !cells.slice(names.length).some(isFilled);
}

export class TableReader implements DocumentReader {
  private readonly rows: RowSplitter;
  private readonly titles: RawRow[] = [];
  private header?: Header;

  constructor(private readonly options: DocumentOptions) {
    this.rows = new RowSplitter(options.file);
  }

  write(text: string): Iterable<LocatedRecord> {
    return this.read(this.rows.write(text));
  }

  *end(): Generator<LocatedRecord> {
    yield* this.read(this.rows.end());
    if (!this.header && this.titles.length > 0) throw noTextColumn(this.titles[0], this.options);
  }

  private *read(rows: Iterable<RawRow>): Generator<LocatedRecord> {
    for (const row of rows) {
      if (!this.header) this.seekHeader(row);
      else {
        const cells = cellsOf(row.text, this.header.delimiter);
        if (cells.some(isFilled)) yield this.recordOf(cells, row, this.header);
      }
    }
  }

  private seekHeader(row: RawRow): void {
    const header = headerOf(row, this.options);
    if (header) {
      this.header = header;
      this.rows.delimiter = header.delimiter;
      this.rows.fits = (cells) => fits(cells, header);
      return;
    }
    const filled = widestCells(row, this.options)[0].filter(isFilled).length;
    // A sentence with a comma is no header, so the line above was that of a single column.
    const [meant = row] = /[.!?]"?\s*$/.test(row.text) ? this.titles : [];
    if (filled > 1) throw noTextColumn(meant, this.options);
    if (filled === 1 && this.titles.push(row) > MOST_TITLES) {
      throw noTextColumn(this.titles[0], this.options);
    }
  }

  private recordOf(cells: string[], row: RawRow, header: Header): LocatedRecord {
    const { names, textIndex, lastTitled } = header;
    const { file } = this.options;
    if (!fits(cells, header)) {
      const location = { file, line: row.line };
      const failure = new SemroleError(
        'BAD_COLUMNS',
        `the header has ${names.length} columns, and this row ${cells.length}`,
        `put a cell that holds ${JSON.stringify(header.delimiter)} or a line break in quotes`,
        location,
      );
      return { record: failedRecord({ text: row.text.trimEnd() }, failure), location, failure };
    }
    const fields = cells.flatMap((cell, index) =>
      index <= lastTitled || isFilled(cell) ? [[names[index], cell]] : [],
    );
    const breaksBefore = cells.slice(0, textIndex).join(' ').match(LINE_BREAK)?.length ?? 0;
    const location = { file, line: row.line + breaksBefore };
    return { record: Object.fromEntries(fields), location, isProse: true };
  }
}
