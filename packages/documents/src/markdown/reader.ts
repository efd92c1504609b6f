import { SemroleError, type SourceContext } from '@semrole/core';
import type { DocumentOptions, TextReader } from '../formats.js';
import { isProse } from '../html/preformatted.js';
import { HtmlProse } from '../html/prose.js';
import { LINE_BREAK, type Paragraph } from '../paragraph.js';
import { Prose } from '../prose.js';
import { Content } from './content.js';
import { frontMatterOf } from './front-matter.js';
import { addInlines } from './inlines.js';
import { Structure } from './structure.js';
import { DEEPEST, MarkdownSyntax, type Token } from './syntax.js';

/** The parser takes no stream, so a longer document is parsed in parts, cut between blocks. */
const PART = 2 ** 18;
const LONGEST_BLOCK = 2 ** 23;
/** A picture's data is one token however long it is, and so has a limit of its own. */
const LONGEST_WITH_PICTURES = 2 ** 27;
const PICTURE_DATA = /;base64,[\w+/=]+/g;

function startsPart({ type, level, map }: Token): boolean {
  return map !== null && level === (type === 'list_item_open' ? 1 : 0);
}

export class MarkdownReader implements TextReader<Paragraph> {
  private readonly structure = new Structure();
  private readonly syntax = new MarkdownSyntax();
  private readonly prose: Prose;
  /** The source that is yet to be read, and where it starts in the document. */
  private held = '';
  private start = 0;
  private wanted = PART;
  private context: SourceContext = {};
  /** HTML that has opened a hidden element, in which the next blocks stand. */
  private hiding?: HtmlProse;

  constructor(private readonly options: DocumentOptions) {
    this.prose = new Prose(options);
  }

  *write(text: string): Generator<Paragraph> {
    this.prose.feed(text);
    // The parser would make this change itself, and its content then not be found in the source.
    this.held += text.replaceAll('\0', '\ufffd');
    if (this.held.length < this.wanted) return;
    yield* this.readPart(false);
    const { held } = this;
    if (
      held.length >= LONGEST_WITH_PICTURES ||
      held.replace(PICTURE_DATA, '').length >= LONGEST_BLOCK
    ) {
      throw this.overLimit(`a block is longer than ${LONGEST_BLOCK / 2 ** 20} MiB`, 0);
    }
    this.wanted = Math.max(PART, 2 * held.length);
  }

  end(): Iterable<Paragraph> {
    return this.readPart(true);
  }

  private *readPart(isLast: boolean): Generator<Paragraph> {
    if (this.start === 0) {
      const { length, context } = frontMatterOf(this.held);
      this.context = context;
      this.release(length);
    }
    const breaks = Array.from(this.held.matchAll(LINE_BREAK), (end) => end.index + end[0].length);
    const lineStarts = [0, ...breaks];
    const tokens = this.syntax.blocks(isLast ? this.held : this.held.slice(0, lineStarts.at(-1)));
    // The last block may go on in the text that is still to come.
    const cutLine = isLast ? Infinity : (tokens.findLast(startsPart)?.map?.[0] ?? 0);
    let from = 0;
    for (const token of tokens) {
      if (token.map && token.map[0] >= cutLine) break;
      if (token.map) from = Math.max(from, lineStarts[token.map[0]]);
      if (token.level >= DEEPEST - 1) throw this.overLimit('the blocks are nested too deep', from);
      this.structure.push(token);
      if (token.type === 'inline') from = this.readInlines(token.content, from);
      else if (token.type === 'html_block') from = this.readHtml(token.content, from);
      else if (token.type === 'code_block' && this.structure.expectsIndentedProse) {
        for (const text of token.content.split(/\n\s*\n/)) {
          if (isProse(text.split('\n')) || /^\s*\(\w+\)/.test(text))
            from = this.readInlines(text.trim(), from);
        }
      }
      for (const paragraph of this.prose.take()) yield { ...paragraph, context: this.context };
    }
    this.structure.cut();
    if (!isLast) this.release(lineStarts[cutLine]);
  }

  /** Returns where the block ends in the held source. */
  private readInlines(text: string, from: number): number {
    const { prose } = this;
    const content = new Content(text, this.held, from, this.start);
    // Each paragraph has a parser of its own, so that a `<script>` named in a sentence hides no more.
    const html = new HtmlProse(prose, this.options);
    prose.markupOfNext = () => this.structure.markup;
    if (!this.hiding) addInlines(this.syntax.inlines(text), content, { prose, html });
    prose.endParagraph();
    return content.sourceEnd;
  }

  private readHtml(text: string, from: number): number {
    const content = new Content(text, this.held, from, this.start);
    const html = this.hiding ?? new HtmlProse(this.prose, this.options);
    for (const line of content.stretches(0, text.length)) html.write(line.text, line.index);
    this.hiding = html.isHiding ? html : undefined;
    if (!this.hiding) html.end();
    this.prose.endParagraph();
    return content.sourceEnd;
  }

  private release(length: number): void {
    this.held = this.held.slice(length);
    this.start += length;
    this.prose.skipTo(this.start);
  }

  private overLimit(problem: string, index: number): SemroleError {
    const location = { file: this.options.file, line: this.prose.skipTo(this.start + index) };
    return new SemroleError('LIMIT_EXCEEDED', problem, 'break it into plainer blocks', location);
  }
}
