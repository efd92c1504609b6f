import { SemroleError } from '@semrole/core';
import { raised, type Paragraph, type Stretch } from '../paragraph.js';
import type { Prose } from '../prose.js';
import { Metadata } from './metadata.js';
import {
  attribute,
  StreamingParser,
  type Element,
  type HtmlHandler,
  type Parent,
} from './parser.js';
import { Preformatted } from './preformatted.js';
import { BLOCKS, isRead, Scopes, type Scope } from './scopes.js';

/** The parser's work for each tag grows with the number of open ones. */
const DEEPEST = 2000;
const REFERENCE = /&#?\w+;?/g;
const LONGEST_REFERENCE = 32;
/** Stands for a `<` that is to be read as text. */
export const LITERAL_BRACKET = '\ue03c';

export interface HtmlOptions {
  file?: string;
  /** Set for a whole web page, whose menus and footers are left out. */
  isPage?: boolean;
  /** Set for text with a few tags in it, whose line breaks count as they do in plain text. */
  keepsLines?: boolean;
}

/** The parts of a word that was written with character references, each with its place in that. */
function* partsOf(word: string, written: string): Generator<Stretch> {
  let [from, index] = [0, 0];
  const references = [...written.matchAll(REFERENCE)];
  for (const [count, { 0: reference, index: start }] of references.entries()) {
    yield { text: word.slice(from, (from += start - index)), index };
    index = start + reference.length;
    const next = written.slice(index, references[count + 1]?.index);
    const found =
      count + 1 < references.length ? word.indexOf(next, from + 1) : word.length - next.length;
    const end = word.startsWith(reference, from) ? from + reference.length : Math.max(found, from);
    yield { text: word.slice(from, (from = end)), index: start };
  }
  yield { text: word.slice(from), index };
}

/** Finds the prose in HTML that may come in pieces with gaps between them, as it does in Markdown. */
export class HtmlProse implements HtmlHandler {
  readonly metadata = new Metadata();
  private started?: StreamingParser;
  private readonly scopes: Scopes;
  /** From where in what the parser has seen the source is how far ahead. */
  private readonly shifts = [{ from: 0, by: 0 }];
  private written = 0;
  private pre?: Preformatted;
  /** The content of a style sheet or of linked data. */
  private data = '';
  private isAfterBreak = false;
  private readonly startedItems = new WeakSet<Element>();

  constructor(
    private readonly prose: Prose,
    private readonly options: HtmlOptions,
  ) {
    this.scopes = new Scopes(!!options.isPage);
  }

  /** Most paragraphs of Markdown never need one. */
  private get parser(): StreamingParser {
    return (this.started ??= new StreamingParser(this));
  }

  /** Whether an open element hides what would come next. */
  get isHiding(): boolean {
    return !isRead(this.scopes.of(this.started?.current ?? null));
  }

  /** Takes text that is not HTML, and keeps it unless an open element hides it. */
  addText(text: string, index: number): void {
    if (this.isHiding) return;
    this.isAfterBreak &&= text.trim() === '';
    this.prose.add(this.started?.current.nodeName === 'sup' ? raised(text) : text, index);
  }

  /** Takes HTML that stands at `index` of the source, or right after the last. */
  write(html: string, index?: number): void {
    if (index !== undefined) this.shifts.push({ from: this.written, by: index - this.written });
    this.written += html.length;
    this.parser.write(html);
  }

  end(): void {
    this.parser.write('', true);
    this.endPreformatted();
  }

  open(element: Element, index?: number): void {
    if (this.parser.depth >= DEEPEST) throw this.tooDeep(index);
    const scope = this.scopes.of(element);
    const { tagName } = element;
    if (!scope.isFurniture) this.metadata.addElement(element);
    if (scope.isHidden) return;
    if (this.pre) {
      if (tagName === 'br' || BLOCKS.has(tagName)) this.pre.add('\n', 0);
    } else if (BLOCKS.has(tagName)) this.prose.endParagraph();
    else if (tagName === 'br') this.addBreak();
    if (tagName === 'pre') this.pre ??= new Preformatted(this.prose, scope.quoteDepth);
  }

  close(element: Parent): void {
    if (element.nodeName === 'style') this.scopes.styles.addSheet(this.data);
    else if (element.nodeName === 'script') this.metadata.addLinkedData(this.data);
    this.data = '';
    if (element.nodeName === 'pre') this.endPreformatted();
    else if (!this.pre && BLOCKS.has(element.nodeName) && !this.scopes.of(element).isHidden)
      this.prose.endParagraph();
  }

  text(chars: string, parent: Parent, from: number, end: number): void {
    const scope = this.scopes.of(parent);
    if (holdsData(parent)) this.data += chars;
    if (!isRead(scope)) return;
    const word = chars.replaceAll(LITERAL_BRACKET, '<');
    if (/^[ \t\n\f]+$/.test(word) && !this.pre) {
      const breaks = this.options.keepsLines ? word.split('\n').length - 1 : 0;
      for (let count = 0; count < breaks; count++) this.addBreak();
      return this.prose.addSpace();
    }
    this.isAfterBreak &&= word.trim() === '';
    const start = from - this.referenceBefore(from);
    const index = this.indexOf(start);
    if (!this.pre) this.prose.markupOfNext = () => this.markupOf(scope);
    const isAsWritten = word.length === end - start || word.trim() === '';
    const parts = isAsWritten
      ? [{ text: parent.nodeName === 'sup' ? raised(word) : word, index: 0 }]
      : partsOf(word, this.prose.source(index, index + end - start));
    for (const part of parts) (this.pre ?? this.prose).add(part.text, index + part.index);
  }

  moved(): void {
    this.scopes.forget();
  }

  /** One `<br>` ends a line, and two a paragraph. */
  private addBreak(): void {
    if (this.isAfterBreak) this.prose.endParagraph();
    else this.prose.addLineBreak();
    this.isAfterBreak = true;
  }

  private endPreformatted(): void {
    this.pre?.end();
    this.pre = undefined;
  }

  private markupOf({ kind, item, list, depth, quoteDepth }: Scope): Omit<Paragraph, 'text'> {
    if (kind || !item) return { kind, quoteDepth };
    if (this.startedItems.has(item)) return { depth: depth + 1, quoteDepth };
    this.startedItems.add(item);
    return { kind: 'item', list, depth, quoteDepth };
  }

  /** The parser places a word that opens with a character reference at the end of that. */
  private referenceBefore(parsed: number): number {
    const index = this.indexOf(parsed);
    if (this.prose.source(index, index + 1) !== ';') return 0;
    return /&#?\w+$/.exec(this.prose.source(index - LONGEST_REFERENCE, index))?.[0].length ?? 0;
  }

  private indexOf(parsed: number): number {
    const at = this.shifts.findLastIndex(({ from }) => from <= parsed);
    return parsed + this.shifts[Math.max(at, 0)].by;
  }

  private tooDeep(parsed = 0): SemroleError {
    return new SemroleError(
      'LIMIT_EXCEEDED',
      `more than ${DEEPEST} elements are open`,
      'close the elements that were left open',
      { file: this.options.file, line: this.prose.skipTo(this.indexOf(parsed)) },
    );
  }
}

function holdsData(parent: Parent): boolean {
  if (!('tagName' in parent)) return false;
  if (parent.tagName === 'style') return !/print/.test(attribute(parent, 'media') ?? '');
  return parent.tagName === 'script' && attribute(parent, 'type') === 'application/ld+json';
}
