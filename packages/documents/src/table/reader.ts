import { failedRecord, SemroleError, type LocatedRecord } from '@semrole/core';
import type { DocumentOptions, TextReader } from '../formats.js';
import { countLineBreaks } from '../paragraph.js';
import { cellsOf } from './cells.js';
import { HeaderSearch, isFilled, type Header } from './header.js';
import { recordsOfRow } from './records.js';
import { RowSplitter, type RawRow } from './rows.js';

interface Layout extends Header {
  delimiter: string;
  /** The header has a space after each delimiter, so such a space is no part of a cell. */
  isSpaced: boolean;
}

/** Spreadsheets save "CSV" with whichever their language prefers. */
const DELIMITERS = [',', ';', '\t', '|'];
/** No delimiter, for a table of one column, whose text may then hold any of them. */
const NO_DELIMITER = '\0';

/** Empty cells at the end of a row may be missing, or too many. */
function fits(cells: readonly string[], { names, textIndex }: Header): boolean {
  return cells.length > textIndex && !cells.slice(names.length).some(isFilled);
}

/** Whether lines between two stray quotes are whole rows, and not the lines of one cell. */
function areRows(lines: readonly RawRow[], { delimiter, names }: Layout): boolean {
  const rows = lines.map(({ text }) => text.split(delimiter));
  if (names.length < 2 || rows.some((cells) => cells.length !== names.length)) return false;
  // Prose has commas, but seldom tabs, and its lines do not each open with a number and a comma.
  return delimiter === '\t' || rows.every(([first]) => /^\s*[A-Z-]*\d+$/.test(first));
}

/** Reads CSV and TSV. */
export class TableReader implements TextReader<LocatedRecord> {
  private readonly rows: RowSplitter;
  private readonly search: HeaderSearch;
  private layout?: Layout;

  constructor(private readonly options: DocumentOptions) {
    this.search = new HeaderSearch(options);
    this.rows = new RowSplitter(options.file, {
      opensCell: (line) => this.delimiters.some((each) => cellsOf(line, each).fault === 'open'),
      isOneRow: (lines, text) => this.isOneRow(lines, text),
    });
  }

  write(text: string): Iterable<LocatedRecord> {
    return this.read(this.rows.write(text));
  }

  *end(): Generator<LocatedRecord> {
    yield* this.read(this.rows.end());
    if (!this.layout && this.search.hasRows) throw this.search.failure();
  }

  private get delimiters(): string[] {
    if (this.layout) return [this.layout.delimiter];
    return this.options.format === 'tsv' ? ['\t', ...DELIMITERS] : DELIMITERS;
  }

  private isOneRow(lines: readonly RawRow[], text: string): boolean {
    const { layout } = this;
    const sound = this.delimiters.map((each) => cellsOf(text, each)).find(({ fault }) => !fault);
    return !!sound && (!layout || (fits(sound.cells, layout) && !areRows(lines, layout)));
  }

  private *read(rows: Iterable<RawRow>): Generator<LocatedRecord> {
    for (const row of rows) {
      if (this.layout) yield* this.recordsOf(row, this.layout);
      else this.seekHeader(row);
    }
  }

  /** The delimiter is the one that shows the text's column: the format's own, or else the commonest. */
  private seekHeader({ text, line }: RawRow): void {
    const readings = this.delimiters.map((delimiter) => ({
      delimiter,
      ...cellsOf(text, delimiter),
    }));
    const widest = readings.toSorted((one, other) => other.cells.length - one.cells.length);
    for (const { delimiter, cells } of readings[0].cells.length > 1
      ? [readings[0], ...widest]
      : widest) {
      const header = this.search.headerOf(cells);
      if (!header) continue;
      const isSpaced =
        text.includes(delimiter) &&
        text
          .split(delimiter)
          .slice(1)
          .every((cell) => cell.startsWith(' '));
      this.layout = { ...header, delimiter: cells.length > 1 ? delimiter : NO_DELIMITER, isSpaced };
      return;
    }
    this.search.pass(widest[0].cells, line);
    if (this.search.isHopeless) throw this.search.failure();
  }

  private *recordsOf(row: RawRow, layout: Layout): Generator<LocatedRecord> {
    const { names, textIndex, delimiter, isSpaced } = layout;
    const written = cellsOf(row.text, delimiter).cells;
    const cells = isSpaced ? written.map((cell) => cell.trim()) : written;
    if (!cells.some(isFilled)) return;
    if (fits(cells, layout)) {
      const line = row.line + countLineBreaks(cells.slice(0, textIndex).join(' '));
      return yield* recordsOfRow(cells, layout, line, this.options);
    }
    const location = { file: this.options.file, line: row.line };
    const failure = new SemroleError(
      'BAD_COLUMNS',
      `the header has ${names.length} columns, and this row ${cells.length}`,
      `put a cell that holds ${JSON.stringify(delimiter)} or a line break in quotes`,
      location,
    );
    yield { record: failedRecord({ text: row.text.trimEnd() }, failure), location, failure };
  }
}
