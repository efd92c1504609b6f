import type { ParagraphMarkup } from '@semrole/lang-en';
import { raised, WORD, type Paragraph } from '../paragraph.js';
import type { WordStyles } from './word-styles.js';
import { child, valueOf, type XmlElement } from './xml.js';

/** Tracked deletions, formulas, readings above a word, and the copy of a text box for old programs. */
const NOT_READ = new Set(['del', 'moveFrom', 'oMath', 'oMathPara', 'rt', 'Fallback', 'pPr', 'rPr']);
const CHARACTERS: Partial<Record<string, string>> = {
  tab: ' ',
  ptab: ' ',
  br: '\n',
  cr: '\n',
  noBreakHyphen: '-',
};
const NOT_PROSE = /^(?:toc ?\d|table of figures|source code|code)$/;
/** Contracts give their numbered clauses the styles of headings. */
const CLAUSE = /(?:\S+\s+){3}\S*(?:[.;:]|; (?:and|or))$/;

/** Turns the `<w:p>` elements of a Word file into paragraphs. */
export class WordParagraphs {
  /** The notes that the text refers to, such as `footnote 2`. Those of deleted text are not among them. */
  readonly notes = new Set<string>();
  /** The words before a paragraph mark that was deleted. */
  private carried = '';
  /** Word gives lists that look alike one number, so these counts tell them apart. */
  private readonly interruptions = { any: 0, leadIns: 0 };

  constructor(private readonly styles: WordStyles) {}

  *read(paragraph: XmlElement): Generator<Paragraph> {
    const boxes: XmlElement[] = [];
    const written = this.carried + this.textOf(paragraph, paragraph, boxes);
    const mark = child(paragraph, 'pPr', 'rPr');
    const runsOn = paragraph.parent === 'body' && !!(child(mark, 'del') ?? child(mark, 'moveFrom'));
    this.carried = runsOn ? written : '';
    if (!runsOn && !NOT_PROSE.test(this.styles.nameOf(paragraph)))
      yield* this.finished(written, paragraph);
    for (const box of boxes) yield* this.read(box);
  }

  *end(): Generator<Paragraph> {
    if (WORD.test(this.carried)) yield { text: this.carried.trim() };
  }

  private *finished(written: string, paragraph: XmlElement): Generator<Paragraph> {
    const text = written.replace(/[^\S\n]+/g, ' ').trim();
    if (WORD.test(text)) yield { text, ...this.markupOf(paragraph, text.slice(-200)) };
  }

  private textOf(element: XmlElement, paragraph: XmlElement, boxes: XmlElement[]): string {
    const { name, attributes, children } = element;
    if (name === 't') return element.text.replaceAll('\n', ' ');
    if (NOT_READ.has(name) || (name === 'r' && this.styles.isUnread(element, paragraph))) return '';
    if (name === 'p' && element !== paragraph) return (boxes.push(element), '');
    if (/^(?:foot|end)noteReference$/.test(name))
      this.notes.add(`${name.replace('Reference', '')} ${attributes.id}`);
    const text = children.map((each) => this.textOf(each, paragraph, boxes)).join('');
    const isRaised = name === 'r' && valueOf(element, 'rPr', 'vertAlign') === 'superscript';
    return CHARACTERS[name] ?? (isRaised ? raised(text) : text);
  }

  private markupOf(paragraph: XmlElement, ending: string): ParagraphMarkup {
    const { styles, interruptions } = this;
    if (paragraph.parent === 'txbxContent') return { kind: 'note' };
    if (styles.isHeading(paragraph) && !CLAUSE.test(ending)) return { kind: 'heading' };
    const numbering = styles.numberingOf(paragraph);
    if (numbering?.format === 'none') return { depth: numbering.level + 2 };
    if (numbering) {
      const { id, level, format } = numbering;
      // LibreOffice may give each item of an inner list a number of its own.
      const list =
        format === 'bullet' || level > 0 ? interruptions.any : `${id} ${interruptions.leadIns}`;
      return { kind: 'item', list: `${list} ${level} ${format}`, depth: level + 1 };
    }
    if (!styles.isIndented(paragraph)) interruptions.any++;
    if (ending.endsWith(':'))
      [interruptions.any, interruptions.leadIns] = [
        interruptions.any + 1,
        interruptions.leadIns + 1,
      ];
    return paragraph.parent === 'tc' && !ending.endsWith(':') ? { kind: 'cell' } : {};
  }
}
