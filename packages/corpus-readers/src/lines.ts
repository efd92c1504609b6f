import { LIMITS, SemroleError } from '@semrole/core';

export interface Line {
  text: string;
  /** Counted from 1. */
  number: number;
  /** The line break, which is empty at the end of the file. */
  ending: string;
  /** Set when this is only a piece of a long JSON array's line, and the next piece follows. */
  isCut?: boolean;
  /** Set when the line is too long or is not text; `text` is then empty. */
  fault?: SemroleError;
}

/** A file's UTF-8 bytes, in pieces of any size. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const [LINE_FEED, CARRIAGE_RETURN, COMMA] = [10, 13, 44];
/** Programs write a JSON array on one line, however long. Past so many bytes it comes in pieces. */
const ARRAY_PIECE = 2 ** 18;
const ARRAY_OPENING = /^\[[{["]/;
const decoder = new TextDecoder('utf-8', { fatal: true });

const NOT_TEXT = new SemroleError(
  'BAD_FILE',
  'the line is not UTF-8 text',
  "give the file's `encoding`, such as windows-1252 or utf-16le",
);

function concatenate(pieces: readonly Uint8Array[], size: number): Uint8Array {
  if (pieces.length === 1) return pieces[0];
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}

/** Undefined for what is not UTF-8 text. UTF-16 can pass for UTF-8, but for its zero bytes. */
function decode(bytes: Uint8Array): string | undefined {
  try {
    const text = decoder.decode(bytes);
    return text.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}

/** Cuts bytes into lines at LF, CRLF or CR, and never holds more than the line limit. */
class LineSplitter {
  private pieces: Uint8Array[] = [];
  private size = 0;
  private count = 0;
  private afterReturn = false;

  /** The file's first two characters that are no white space. */
  private opening = '';

  constructor(
    private readonly file?: string,
    private readonly mayBeArray = false,
  ) {}

  push(chunk: Uint8Array): Line[] {
    const lines: Line[] = [];
    if (this.mayBeArray && this.opening.length < 2)
      this.opening += new TextDecoder().decode(chunk.subarray(0, 256)).replace(/\s/g, '');
    let start = 0;
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index];
      if (this.afterReturn) {
        this.afterReturn = false;
        lines.push(this.take(byte === LINE_FEED ? '\r\n' : '\r'));
        if (byte === LINE_FEED) {
          start = index + 1;
          continue;
        }
      }
      if (
        byte === COMMA &&
        this.size + index - start > ARRAY_PIECE &&
        ARRAY_OPENING.test(this.opening)
      ) {
        this.hold(chunk.subarray(start, (start = index + 1)));
        lines.push({ ...this.take(''), isCut: true });
        this.count--;
      }
      if (byte !== LINE_FEED && byte !== CARRIAGE_RETURN) continue;
      this.hold(chunk.subarray(start, index));
      start = index + 1;
      if (byte === LINE_FEED) lines.push(this.take('\n'));
      else this.afterReturn = true;
    }
    // Copied, as the caller may fill its buffer again.
    if (start < chunk.length) this.hold(new Uint8Array(chunk.subarray(start)));
    return lines;
  }

  end(): Line[] {
    if (this.afterReturn) return [this.take('\r')];
    return this.size > 0 ? [this.take('')] : [];
  }

  private hold(piece: Uint8Array): void {
    this.size += piece.length;
    if (this.size > LIMITS.lineBytes) this.pieces = [];
    else this.pieces.push(piece);
  }

  private take(ending: string): Line {
    const { pieces, size } = this;
    [this.pieces, this.size] = [[], 0];
    const number = ++this.count;
    const isTooLong = size > LIMITS.lineBytes;
    const text = isTooLong ? undefined : decode(concatenate(pieces, size));
    if (text !== undefined) return { text, number, ending };
    const fault = isTooLong
      ? new SemroleError(
          'LIMIT_EXCEEDED',
          `the line is longer than ${LIMITS.lineBytes / 2 ** 20} MiB`,
          'break it into shorter lines',
        )
      : NOT_TEXT;
    return { text: '', number, ending, fault: fault.at({ file: this.file, line: number }) };
  }
}

/** The lines that each chunk completes. Batches spare a promise for every line. */
export async function* lineBatches(
  chunks: Chunks,
  file?: string,
  mayBeArray?: boolean,
): AsyncGenerator<Line[]> {
  const splitter = new LineSplitter(file, mayBeArray);
  for await (const chunk of chunks) yield splitter.push(chunk);
  yield splitter.end();
}

export function splitLines(
  content: string | Uint8Array,
  file?: string,
  mayBeArray?: boolean,
): Line[] {
  const splitter = new LineSplitter(file, mayBeArray);
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return [...splitter.push(bytes), ...splitter.end()];
}

export function isBlank(line: Line): boolean {
  return line.fault === undefined && line.text.trim() === '';
}

/** The cells of a line whose columns are parted by any run of spaces and tabs. */
export function spacedCells(text: string): string[] {
  return text.match(/[^ \t]+/g) ?? [];
}

/** Cells parted by tabs, which may hold spaces; or by spaces, if that is how the line was typed. */
export function tabbedCells(text: string, fewest: number): string[] {
  const cells = text.split('\t').map((cell) => cell.replace(/^ +|(?<! ) +$/g, ''));
  while (cells.at(-1) === '') cells.pop();
  if (cells.length >= fewest && cells[0] !== '') return cells;
  const spaced = spacedCells(text);
  return spaced.length >= fewest ? spaced : cells;
}
