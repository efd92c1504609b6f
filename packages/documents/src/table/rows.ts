import { LIMITS, SemroleError } from '@semrole/core';

/** A row as it is written, which takes several lines if a quoted cell does. */
export interface RawRow {
  text: string;
  line: number;
}

const LINES = /[^\r\n]*(?:\r\n?|\n)/gy;

export interface Quoting {
  opensCell(line: string): boolean;
  /** Whether the lines from an opening quote to the next, joined in `text`, make one sound row. */
  isOneRow(lines: readonly RawRow[], text: string): boolean;
}

function hasOddQuotes(line: string): boolean {
  return (line.length - line.replaceAll('"', '').length) % 2 === 1;
}

/** Cuts text into rows, so that a stray quote costs no more than its own line. */
export class RowSplitter {
  private partial = '';
  private count = 0;
  /** The lines since a quote was opened. */
  private open: RawRow[] = [];
  private openSize = 0;

  constructor(
    private readonly file: string | undefined,
    private readonly quoting: Quoting,
  ) {}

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
    const { quoting, open } = this;
    const isOdd = hasOddQuotes(row.text);
    if (open.length === 0) {
      if (isOdd && quoting.opensCell(row.text))
        [this.open, this.openSize] = [[row], row.text.length];
      else yield row;
      return;
    }
    open.push(row);
    this.openSize += row.text.length;
    if (!isOdd && this.openSize <= LIMITS.lineBytes) return;
    this.open = [];
    const text = open.map((each) => each.text).join('');
    if (quoting.isOneRow(open, text)) yield { text, line: open[0].line };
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
