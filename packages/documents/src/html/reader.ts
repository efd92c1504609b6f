import type { DocumentOptions, TextReader } from '../formats.js';
import type { Paragraph } from '../paragraph.js';
import { Prose } from '../prose.js';
import { HtmlProse, type HtmlOptions } from './prose.js';

/** A page may give its date below its title and its text, so this much of it is read before any is passed on. */
const HELD = 2 ** 20;

export class HtmlReader implements TextReader<Paragraph> {
  private readonly prose: Prose;
  private readonly html: HtmlProse;
  private length = 0;

  constructor(options: DocumentOptions, html: HtmlOptions = { isPage: true }) {
    this.prose = new Prose(options);
    this.html = new HtmlProse(this.prose, { file: options.file, ...html });
  }

  /** The parser may be given a twin of the text, with each character in the same place. */
  write(text: string, parsed = text): Paragraph[] {
    this.prose.feed(text);
    this.html.write(parsed);
    this.length += text.length;
    return this.length > HELD ? this.take() : [];
  }

  end(): Paragraph[] {
    this.html.end();
    this.prose.endParagraph();
    return this.take();
  }

  private take(): Paragraph[] {
    const { context } = this.html.metadata;
    return this.prose.take().map((paragraph) => ({ ...paragraph, context }));
  }
}
