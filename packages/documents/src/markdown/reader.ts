import { SemroleError, type LocatedRecord } from '@semrole/core';
import type { DocumentOptions, DocumentReader } from '../formats.js';
import { HtmlProse } from '../html.js';
import { LINE_BREAK, Prose } from '../prose.js';
import { Content } from './content.js';
import { addInlines } from './inlines.js';
import { DEEPEST, MarkdownSyntax, type Token } from './syntax.js';

/** The parser takes no stream, so a longer document is parsed in parts, cut between blocks. */
const PART = 2 ** 18;
const LONGEST_BLOCK = 2 ** 21;

/** YAML or TOML. A rule across the page has no field right below it. */
const FRONT_MATTER =
  /^\s*(?:---[ \t]*[\r\n]+(?:#.*[\r\n]+){0,20}["']?[\w-][\w -]*["']?:[^]*?[\r\n](?:---|\.\.\.)|\+\+\+[ \t]*[\r\n][^]*?[\r\n]\+\+\+)[ \t]*(?![^\r\n])/;

function startsPart({ type, level, map }: Token): boolean {
  return map !== null && level === (type === 'list_item_open' ? 1 : 0);
}

export class MarkdownReader implements DocumentReader {
  private readonly syntax = new MarkdownSyntax();
  private readonly prose: Prose;
  /** The source that is yet to be read, and where it starts in the document. */
  private held = '';
  private start = 0;
  private wanted = PART;

  constructor(private readonly options: DocumentOptions) {
    this.prose = new Prose(options);
  }

  *write(text: string): Generator<LocatedRecord> {
    this.prose.feed(text);
    // The parser would make this change itself, and its content then not be found in the source.
    this.held += text.replaceAll('\0', '\ufffd');
    if (this.held.length < this.wanted) return;
    yield* this.readPart(false);
    if (this.held.length >= LONGEST_BLOCK) {
      throw this.overLimit(`a block is longer than ${LONGEST_BLOCK / 2 ** 20} MiB`, 0);
    }
    this.wanted = Math.min(Math.max(PART, 2 * this.held.length), LONGEST_BLOCK);
  }

  end(): Iterable<LocatedRecord> {
    return this.readPart(true);
  }

  private *readPart(isLast: boolean): Generator<LocatedRecord> {
    if (this.start === 0) this.release(FRONT_MATTER.exec(this.held)?.[0].length ?? 0);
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
      if (token.type !== 'inline' && token.type !== 'html_block') continue;
      from = this.readBlock(token, from);
      yield* this.prose.take();
    }
    if (!isLast) this.release(lineStarts[cutLine]);
  }

  /** Returns where the block ends in the held source. */
  private readBlock({ type, content: text }: Token, from: number): number {
    const { prose, start } = this;
    const content = new Content(text, this.held, from, start);
    // Each block has a parser of its own, so that a `<script>` named in a sentence hides no more.
    const html = new HtmlProse(prose, this.options.file);
    if (type === 'inline') addInlines(this.syntax.inlines(text), content, { prose, html });
    else for (const line of content.stretches(0, text.length)) html.write(line.text, line.index);
    html.end();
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
