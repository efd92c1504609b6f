import { SemroleError } from '@semrole/core';
import { Parser } from 'htmlparser2';
import type { DocumentOptions, DocumentReader } from './formats.js';
import { Prose } from './prose.js';

const namesOf = (names: string): Set<string> => new Set(names.trim().split(/\s+/));

/** Elements that end a sentence, as a browser sets them apart. Any other runs on in its line. */
const BLOCKS = namesOf(`
  address article aside blockquote body button caption center dd details dialog dir div dl dt
  fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li
  main menu nav ol p pre section summary table tbody td tfoot th thead title tr ul`);

/** Elements whose content is code, data, or not shown. */
const NOT_PROSE = namesOf(`
  audio canvas datalist iframe math noscript object pre rp rt script select style svg template
  textarea video`);

/** The parser's work for each tag grows with the number of open ones. */
const DEEPEST = 2000;

/** Keeps a footnote's number or a power apart from the word or number before it. */
const raised = (text: string): string =>
  text.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]);

/** Finds the prose in HTML that may come in pieces with gaps between them, as it does in Markdown. */
export class HtmlProse {
  private readonly parser: Parser;
  /** How far the source is ahead of what the parser has seen. */
  private shift = 0;
  private written = 0;
  private readonly open: string[] = [];
  /** The depth of the outermost open element that holds no prose. */
  private hiddenFrom = Infinity;
  private isAfterBreak = false;

  constructor(
    private readonly prose: Prose,
    private readonly file?: string,
  ) {
    const handlers = {
      onopentag: this.openElement.bind(this),
      onclosetag: this.closeElement.bind(this),
      ontext: this.addText.bind(this),
    };
    this.parser = new Parser(handlers, { recognizeSelfClosing: true });
  }

  private get isHidden(): boolean {
    return this.open.length >= this.hiddenFrom;
  }

  /** Takes HTML that stands at `index` of the source, or right after the last. */
  write(html: string, index: number = this.written + this.shift): void {
    this.shift = index - this.written;
    this.written += html.length;
    this.parser.write(html);
  }

  /** Takes text that is not HTML, and keeps it unless an open element hides it. */
  addText(text: string, index: number = this.parser.startIndex + this.shift): void {
    if (this.isHidden) return;
    this.isAfterBreak &&= text.trim() === '';
    this.prose.add(
      this.open.at(-1) === 'sup' && /^[\d,]+$/.test(text) ? raised(text) : text,
      index,
    );
  }

  end(): void {
    this.parser.end();
    this.prose.endBlock();
  }

  private openElement(name: string, attributes: Record<string, string>): void {
    const isFootnoteMark = name === 'a' && this.open.at(-1) === 'sup';
    if (!this.isHidden) this.markEdge(name);
    if (this.open.push(name) > DEEPEST) {
      throw new SemroleError(
        'LIMIT_EXCEEDED',
        `more than ${DEEPEST} elements are open`,
        'close the elements that were left open',
        { file: this.file, line: this.prose.skipTo(this.parser.startIndex + this.shift) },
      );
    }
    if (NOT_PROSE.has(name) || 'hidden' in attributes || isFootnoteMark) {
      this.hiddenFrom = Math.min(this.hiddenFrom, this.open.length);
    }
  }

  private closeElement(name: string): void {
    this.open.pop();
    if (this.isHidden) return;
    this.hiddenFrom = Infinity;
    if (BLOCKS.has(name)) this.prose.endBlock();
  }

  /** One `<br>` wraps a line, and two part paragraphs. */
  private markEdge(name: string): void {
    if (BLOCKS.has(name) || (name === 'br' && this.isAfterBreak)) this.prose.endBlock();
    else if (name === 'br') this.prose.addSpace();
    this.isAfterBreak ||= name === 'br';
  }
}

export function htmlReader(options: DocumentOptions): DocumentReader {
  const prose = new Prose(options);
  const html = new HtmlProse(prose, options.file);
  return {
    write(text) {
      prose.feed(text);
      html.write(text);
      return prose.take();
    },
    end() {
      html.end();
      return prose.take();
    },
  };
}
