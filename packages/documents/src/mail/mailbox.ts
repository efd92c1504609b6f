import { joinBytes } from '../decoding.js';
import { LIMITS } from '../limits.js';

/** One message, and the line of the file on which it starts. Without `bytes` it was too large. */
export interface RawMail {
  bytes?: Uint8Array;
  line: number;
}

/** "From ana@example.org Tue Mar  4 09:12:00 2025", and not a sentence that starts with "From". */
const SEPARATOR =
  /^From \S.{0,200} (?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? .{3,20} \d\d?:\d\d|^From (?:-|\S+@\S+|MAILER-DAEMON)\s*$/;
const ESCAPED = /^>+From /;
const [LINE_FEED, LETTER_F, QUOTE_MARK] = [10, 70, 62];
const BYTE_ORDER_MARK = 'ï»¿';
const LONGEST_START = 300;

const startOf = (line: Uint8Array): string =>
  String.fromCharCode(...line.subarray(0, LONGEST_START));

/** Cuts a mailbox into its messages. A file that does not open as a mailbox is one message. */
export class Mailbox {
  private pieces: Uint8Array[] = [];
  private size = 0;
  /** The start of a line, which is too short yet to be judged. */
  private held: Uint8Array = new Uint8Array();
  private isWithinLine = false;
  private isMailbox = false;
  private line = 1;
  private firstLine = 1;

  *write(chunk: Uint8Array): Generator<RawMail> {
    // Copied, as the caller may fill its buffer again.
    const bytes = joinBytes([this.held, chunk]);
    let [kept, start] = [0, 0];
    for (let end; start < bytes.length; start = end) {
      const feed = bytes.indexOf(LINE_FEED, start);
      end = feed < 0 ? bytes.length : feed + 1;
      if (feed < 0 && !this.isWithinLine && end - start < LONGEST_START) break;
      const isFirst = this.size === 0 && start === kept;
      const mayBeMarked =
        isFirst || (this.isMailbox && (bytes[start] === LETTER_F || bytes[start] === QUOTE_MARK));
      const text = mayBeMarked && !this.isWithinLine ? startOf(bytes.subarray(start, end)) : '';
      if (SEPARATOR.test(text.replace(BYTE_ORDER_MARK, ''))) {
        this.keep(bytes.subarray(kept, start));
        yield* this.take();
        [kept, this.firstLine, this.isMailbox] = [end, this.line, true];
      } else if (isFirst && /^\r?\n$/.test(text)) kept = end;
      else if (isFirst && text.startsWith(BYTE_ORDER_MARK)) kept += BYTE_ORDER_MARK.length;
      else if (ESCAPED.test(text)) {
        this.keep(bytes.subarray(kept, start));
        kept = start + 1;
      }
      this.isWithinLine = feed < 0;
      this.line += Number(feed >= 0);
    }
    this.keep(bytes.subarray(kept, start));
    this.held = bytes.subarray(start);
  }

  *end(): Generator<RawMail> {
    this.keep(this.held);
    yield* this.take();
  }

  /** Whether the file is one message, and already too large. */
  get isHopeless(): boolean {
    return !this.isMailbox && this.size > LIMITS.mailBytes;
  }

  private keep(piece: Uint8Array): void {
    this.size += piece.length;
    if (this.size > LIMITS.mailBytes) this.pieces = [];
    else this.pieces.push(piece);
  }

  private *take(): Generator<RawMail> {
    const { pieces, size, firstLine: line } = this;
    [this.pieces, this.size] = [[], 0];
    if (size > 0) yield { bytes: size > LIMITS.mailBytes ? undefined : joinBytes(pieces), line };
  }
}
