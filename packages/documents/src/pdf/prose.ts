import { splitSentences, type ParagraphMarkup } from '@semrole/lang-en';
import { isProse } from '../html/preformatted.js';
import { WORD, type Paragraph } from '../paragraph.js';
import { inReadingOrder } from './columns.js';
import { Hyphens } from './hyphens.js';
import { joinRows, type Line } from './lines.js';
import { withoutMargins } from './margins.js';
import { passagesOf, type Passage } from './paragraphs.js';
import type { Tag } from './tags.js';
import { bodySizeOf, Typography } from './typography.js';
import { FINISHED, opensItem } from './wording.js';

/** A line of a table of contents or of an index. */
const LEADERS = /(?:\. ?){6}/;
const LONGEST_HEADING = 200;

/** A paragraph's text, cut where a sentence is the first to start on its page. */
function* byPage(
  lines: readonly Line[],
  hyphens: Hyphens,
): Generator<{ text: string; page: number }> {
  let text = '';
  const starts: { index: number; page: number }[] = [];
  for (const [at, line] of lines.entries()) {
    if (line.page !== lines[at - 1]?.page) starts.push({ index: text.length, page: line.page });
    text += at + 1 < lines.length ? hyphens.before(line.text, lines[at + 1].text) : line.text;
  }
  let [from, current] = [0, 0];
  for (const { start } of starts.length > 1 ? splitSentences(text) : []) {
    if (!(start >= starts[current + 1]?.index)) continue;
    yield { text: text.slice(from, start).trimEnd(), page: starts[current].page };
    from = start;
    while (start >= starts[current + 1]?.index) current++;
  }
  yield { text: text.slice(from), page: starts[current].page };
}

/** Tells headings by their size. Browsers draw bullets as shapes, so it tells their items by their indent. */
class Roles {
  /** The indents of the open lists without bullets, in ems. */
  private lists: { indent: number; name: string }[] = [];
  private count = 0;
  private lastTag?: Tag;
  private last = { indent: 0, pointsAhead: false, isOpen: false };

  constructor(private readonly bodySize: number) {}

  private byTag(tag: Tag, ending: string): ParagraphMarkup | undefined {
    const { kind, depth } = tag;
    const isLater = tag === this.lastTag;
    this.lastTag = tag;
    if (depth === 0) this.count++;
    if (kind === 'item' && !isLater) return { kind, list: `${depth} ${this.count}`, depth };
    if (depth > 0) return { depth: depth + 1 };
    this.lists = kind ? [] : this.lists;
    return kind && !/[.:;]$/.test(ending) ? { kind } : undefined;
  }

  of({ lines, isAside }: Passage, indent: number): ParagraphMarkup {
    const [first, { text: ending }] = [lines[0], lines[lines.length - 1]];
    if (isAside || first.opensNote) return { kind: 'note' };
    const tagged = first.tag && this.byTag(first.tag, ending);
    if (tagged) return tagged;
    const length = lines.reduce((sum, { text }) => sum + text.length, 0);
    const { last } = this;
    this.last = { indent, pointsAhead: ending.endsWith(':'), isOpen: !FINISHED.test(ending) };
    if (first.size > 1.12 * this.bodySize && length < LONGEST_HEADING && !/[.,;]$/.test(ending)) {
      this.lists = [];
      return { kind: 'heading' };
    }
    if (first.isApart && !opensItem(first.text)) return { kind: 'cell' };
    const depth = indent / 2;
    if (opensItem(first.text)) return { depth };
    this.lists = this.lists.filter((list) => list.indent < indent + 0.5);
    const isFlush = lines.every(
      ({ left, page }) => page !== first.page || Math.abs(left - first.left) < first.size / 2,
    );
    const opensList =
      indent > last.indent + 1.4 && (last.pointsAhead || (last.isOpen && this.lists.length > 0));
    if (opensList && isFlush) this.lists.push({ indent, name: String(++this.count) });
    const list = this.lists.at(-1);
    return list && Math.abs(list.indent - indent) < 0.5
      ? { kind: 'item', list: list.name, depth }
      : { depth };
  }
}

/** The paragraphs of a PDF, from the lines of all its pages. */
export function* paragraphsOf(pages: readonly Line[][]): Generator<Paragraph> {
  const size = bodySizeOf(pages.flat());
  const lines = withoutMargins(pages, size).flatMap((page) => joinRows(inReadingOrder(page)));
  const typography = new Typography(lines);
  const [hyphens, roles] = [new Hyphens(lines), new Roles(size)];
  const isTyped = lines.filter(({ isMonospaced }) => isMonospaced).length > 0.8 * lines.length;
  for (const passage of passagesOf(lines, typography)) {
    const texts = passage.lines.map(({ text }) => text);
    const isCode =
      !isTyped && passage.lines.every(({ isMonospaced }) => isMonospaced) && !isProse(texts);
    if (
      isCode ||
      texts.some((text) => LEADERS.test(text)) ||
      !texts.some((text) => WORD.test(text))
    )
      continue;
    let markup = roles.of(passage, typography.indent(passage.lines[0]));
    for (const { text, page } of byPage(passage.lines, hyphens)) {
      yield { text, ...markup, context: { page } };
      markup = markup.kind === 'note' ? markup : { depth: (markup.depth ?? 0) + 1 };
    }
  }
}
