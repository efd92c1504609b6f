import { LIMITS, SemroleError } from '@semrole/core';
import Papa from 'papaparse';

/** A row as it is written, which takes several lines if a quoted cell does. */
export interface RawRow {
  text: string;
  line: number;
}

const LINES = /[^\r\n]*(?:\r\n?|\n)/gy;

function parse(text: string, delimiter: string): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' });
}

/** A row's cells. Where its quotes make no sense as quoting, they are part of its text. */
export function cellsOf(row: string, delimiter: string): string[] {
  const text = row.replace(/\r?\n?$/, '');
  if (!text.includes('"')) return text.split(delimiter);
  const { data, errors } = parse(text, delimiter);
  return errors.length === 0 && data.length === 1 ? data[0] : text.split(delimiter);
}

function hasOddQuotes(line: string): boolean {
  return (line.length - line.replaceAll('"', '').length) % 2 === 1;
}

/** Cuts text into rows, so that a stray quote costs no more than its own line. */
export class RowSplitter {
  /** Until it is known, each line is a row. */
  delimiter?: string;
  /** Whether the lines of a quoted cell make a sound row. */
  fits: (cells: string[]) => boolean = () => true;
  private partial = '';
  private count = 0;
  /** The lines since a quote was opened. */
  private open: RawRow[] = [];
  private openSize = 0;

  constructor(private readonly file?: string) {}

  *write(piece: string): Generator<RawRow> {
    this.partial += piece;
    if (this.partial.length > LIMITS.lineBytes) throw this.tooLong(this.count + 1);
    if (!/[\r\n]/.test(piece)) return;
    // A carriage return at the very end may yet get its line feed.
    const text = this.partial.replace(/\r$/, '');
    const lines = text.match(LINES) ?? [];
    this.partial = this.partial.slice(lines.reduce((sum, line) => sum + line.length, 0));
    for (const line of lines) yield* this.push({ text: line, line: ++this.count });
  }

  *end(): Generator<RawRow> {
    for (const text of this.partial.split(/(?<=\r)/))
      yield* this.push({ text, line: ++this.count });
    yield* this.open;
  }

  private *push(row: RawRow): Generator<RawRow> {
    const { delimiter, open } = this;
    const isOdd = hasOddQuotes(row.text);
    if (open.length === 0) {
      const opensCell =
        isOdd && delimiter && parse(row.text, delimiter).errors[0]?.code === 'MissingQuotes';
      if (opensCell) [this.open, this.openSize] = [[row], row.text.length];
      else yield row;
      return;
    }
    open.push(row);
    this.openSize += row.text.length;
    if (!isOdd && this.openSize <= LIMITS.lineBytes) return;
    this.open = [];
    const text = open.map((each) => each.text).join('');
    const { data, errors } = parse(text.replace(/\r?\n?$/, ''), delimiter as string);
    if (errors.length === 0 && this.fits(data[0])) yield { text, line: open[0].line };
    else {
      yield* open.slice(0, -1);
      yield* this.push(row);
    }
  }

  private tooLong(line: number): SemroleError {
    const problem = `the line is longer than ${LIMITS.lineBytes / 2 ** 20} MiB`;
    const location = { file: this.file, line };
    return new SemroleError('LIMIT_EXCEEDED', problem, 'break it into several rows', location);
  }
}
