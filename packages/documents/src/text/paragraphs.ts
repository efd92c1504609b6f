import type { TextReader } from '../formats.js';
import { LINE_BREAK, type Stretch } from '../paragraph.js';
import { ENDLESS, SENTENCE_END } from '../prose.js';
import { unframed, unquoted } from './frames.js';

/** The lines between two blank ones, without the marks that quote or frame them. */
export interface TypedParagraph {
  lines: readonly Stretch[];
  quoteDepth: number;
  /** Set when no mark was taken away. */
  isWhole: boolean;
  isOpenEnded: boolean;
}

/** Text without blank lines must still stream, so a long paragraph ends with a sentence's line. */
const LONG_PARAGRAPH = 2 ** 12;
const LAST_SENTENCE_END = /^[^]*[\p{Ll}\d]{3}[.!?]["'’”)]?\s(?=["“]?\p{Lu})/u;
const LAST_SPACE = /^[^]*\s/;

const isBlank = ({ text }: Stretch): boolean => text.trim() === '';

/** Finds the paragraphs of typed text: a file, the body of a mail, or a page's `<pre>`. */
export class TypedParagraphs implements TextReader<TypedParagraph> {
  /** The line that has not ended yet. */
  private open: Stretch = { text: '', index: 0 };
  private lines: Stretch[] = [];
  private quoteDepth = 0;

  *write(piece: string): Generator<TypedParagraph> {
    const { text: held, index } = this.open;
    const text = held + piece;
    let start = 0;
    if (held.endsWith('\r') || /[\r\n]/.test(piece)) {
      // A carriage return at the very end may yet get its line feed.
      for (const end of text.replace(/\r$/, '').matchAll(LINE_BREAK)) {
        yield* this.push({ text: text.slice(start, end.index), index: index + start });
        start = end.index + end[0].length;
      }
    }
    while (text.length - start > ENDLESS) {
      const head = text.slice(start, start + ENDLESS);
      const part =
        (LAST_SENTENCE_END.exec(head) ??
          LAST_SPACE.exec(head) ??
          /^[^]*[^\ud800-\udbff]/.exec(head))?.[0] ?? head;
      yield* this.push({ text: part, index: index + start });
      yield* this.flush(true);
      start += part.length;
    }
    this.open = { text: text.slice(start), index: index + start };
  }

  *end(): Generator<TypedParagraph> {
    if (this.open.text !== '') yield* this.push(this.open);
    yield* this.flush(true);
  }

  private *push(written: Stretch): Generator<TypedParagraph> {
    const line = unquoted(written);
    if (isBlank(line) || line.quoteDepth !== this.quoteDepth) yield* this.flush(false);
    this.quoteDepth = line.quoteDepth;
    if (isBlank(line)) return;
    this.lines.push(line);
    const size = line.index + line.text.length - this.lines[0].index;
    if (size <= LONG_PARAGRAPH) return;
    if (size > ENDLESS || SENTENCE_END.test(line.text.trimEnd().slice(-8))) yield* this.flush(true);
  }

  private *flush(isOpenEnded: boolean): Generator<TypedParagraph> {
    const { lines: written, quoteDepth } = this;
    const all = unframed(written);
    const isWhole = all === written && quoteDepth === 0;
    this.lines = [];
    // An empty line within a box parts paragraphs too.
    for (let start = 0, end = 0; end <= all.length; end++) {
      if (end < all.length && !isBlank(all[end])) continue;
      if (end > start) yield { lines: all.slice(start, end), quoteDepth, isWhole, isOpenEnded };
      start = end + 1;
    }
  }
}
