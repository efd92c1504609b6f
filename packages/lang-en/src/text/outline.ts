import type { SourceContext, TextRange } from '@semrole/core';
import { withPlainApostrophes } from './apostrophes.js';
import { readsAsHeading } from './headings.js';
import { blocks } from './layout.js';
import { marksAt, marksEnd, type LineMarks } from './line-marks.js';
import { OpenLists, typedItem, type Item, type LeadIn } from './lists.js';
import { isLowerCase } from './scanning.js';
import { turnOf } from './speakers.js';
import { splitAtStops } from './stops.js';

/** A part of a text, with what the text around it says of it, if anything. */
export interface RangeInContext extends TextRange {
  context?: SourceContext;
}

/** What a document's markup says of a paragraph. Plain text has none. */
export interface ParagraphMarkup {
  /** A `cell` is no heading or lead-in, however it is worded. A `note` interrupts nothing. */
  kind?: 'heading' | 'item' | 'cell' | 'note';
  /** Any name that the items of one list share. */
  list?: string;
  /** How many lists it stands in. */
  depth?: number;
  /** Its lines end wherever they were full, as in Markdown. */
  isWrapped?: boolean;
}

interface Block {
  text: string;
  marks: LineMarks;
  /** The white space before it, and the start of what follows it. */
  before: string;
  after: string;
}

const WORD = /[\p{L}\p{N}]/u;
const BLANK_LINE = /(?:\n[ \t]*\r?\n|\r[ \t]*\r|\f)/;
const UNDERLINE = /^[ \t]*\r?\n[ \t]*(?:={3}|-{3}|~{3})/;
const FINISHED = /(?:[.!?]["”’')\]]{0,2}|;|[;,] (?:and|or|and\/or))$/;
const POINTS_AHEAD = /(?:[-:–—]|\b(?:shall|must|may|will|should|can|cannot|not|to))$/;
const [LONGEST_LEAD_IN, LONGEST_HEADING] = [2000, 300];
const BARE = 'no mark';
const COLUMNS_A_LEVEL = 4;

const collapsed = (text: string): string => text.replace(/\s+/g, ' ');

function indentOf({ before }: Block, { depth = 0 }: ParagraphMarkup): number {
  const margin = before.slice(Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1);
  return depth * COLUMNS_A_LEVEL + margin.replaceAll('\t', ' '.repeat(COLUMNS_A_LEVEL)).length;
}

/** Follows a document's headings, lists and speakers, from its first paragraph to its last. */
export class Outline {
  private heading?: string;
  private readonly lists = new OpenLists();
  private last?: { text: string; item?: Item };
  private turn: SourceContext = {};
  /** Set after a line that holds only a name and a time, as chat programs write them. */
  private turnGoesOn = false;

  /** Cuts the next paragraphs into blocks that no sentence crosses, and gives each its context. */
  read(text: string, markup: ParagraphMarkup = {}): RangeInContext[] {
    const plain = withPlainApostrophes(text);
    const isWhole = markup.kind === 'heading';
    const ranges = isWhole
      ? [{ start: 0, end: text.trimEnd().length }]
      : [...blocks(plain, markup.isWrapped)];
    return ranges.map(({ start, end }, index) => {
      const gap = text.slice(ranges[index - 1]?.end ?? 0, start);
      const block = {
        text: text.slice(start, end),
        marks: marksAt(plain.slice(start, end), 0),
        before: index === 0 ? `\n\n${gap}` : gap,
        after: text.slice(end, end + 80),
      };
      const isLater = index > 0 && markup.kind === 'item';
      const context = this.contextOf(block, isLater ? { depth: (markup.depth ?? 0) + 1 } : markup);
      return Object.keys(context).length > 0 ? { start, end, context } : { start, end };
    });
  }

  private contextOf(block: Block, markup: ParagraphMarkup): SourceContext {
    const { text, marks } = block;
    const above = this.heading === undefined ? {} : { heading: this.heading };
    if (markup.kind === 'note' || !WORD.test(text)) return above;
    const item = this.itemOf(block, markup);
    if (markup.kind === 'heading' || (!markup.kind && this.isHeading(block, item))) {
      this.heading = collapsed(text.slice(0, LONGEST_HEADING)).replace(/^#+ | #+$/g, '');
      this.lists.close();
      [this.last, this.turnGoesOn] = [{ text }, false];
      this.turn = {};
      return { kind: 'heading', ...above };
    }
    const leadIns = item ? this.lists.add(item, this.leadIn()) : [];
    if (!item) this.lists.interrupt(indentOf(block, markup));
    this.last = markup.kind === 'cell' ? undefined : { text, item };
    const turn = turnOf(text, marks);
    if (turn.speaker || turn.stamp) {
      [this.turn, this.turnGoesOn] = [turn, marks.end === text.length];
    } else if (
      !this.turnGoesOn &&
      (BLANK_LINE.test(block.before) || marks.end > 0 || /^\S+:/.test(text))
    ) {
      this.turn = {};
    }
    return {
      ...(item && { kind: 'item' }),
      ...above,
      ...(leadIns.length > 0 && { leadIns }),
      ...this.turn,
    };
  }

  private itemOf(block: Block, markup: ParagraphMarkup): Item | undefined {
    const indent = indentOf(block, markup);
    if (markup.kind === 'item') return { style: `list ${markup.list}`, indent, isNamed: true };
    const mark = block.marks.number ?? block.marks.bullet;
    if (mark !== undefined) return /^[#>]/.test(mark) ? undefined : typedItem(mark, indent);
    // After "The tenant must:", lines in lower case are items even without bullets.
    if (markup.kind || !this.last || !isLowerCase(block.text)) return undefined;
    const isInList = this.last.item?.style === BARE || this.last.text.endsWith(':');
    return isInList ? { style: BARE, indent } : undefined;
  }

  private isHeading({ text, marks, before, after }: Block, item?: Item): boolean {
    if (marks.bullet) return marks.bullet.startsWith('#');
    if (marks.stamp || text.length > LONGEST_HEADING) return false;
    if (UNDERLINE.test(after) && !/[\r\n]|[.;,]$/.test(text)) return true;
    const standsApart = BLANK_LINE.test(before) && (BLANK_LINE.test(after) || WORD.test(after));
    if (!standsApart || !readsAsHeading(text.slice(marks.end))) return false;
    if (!item) return !this.turnGoesOn && !turnOf(text, marks).speaker;
    // "1. Definitions" is a heading, unless it is one of a list of such names.
    const isInList = this.leadIn()?.isExplicit || (this.last?.item && !/[.]$/.test(this.last.text));
    return /\d/.test(item.style) && !isInList && !/^\s*\r?\n\s*\d+[.)]\s/.test(after);
  }

  private leadIn(): LeadIn | undefined {
    const { last } = this;
    if (!last || FINISHED.test(last.text.slice(-12))) return undefined;
    const isExplicit = POINTS_AHEAD.test(last.text.slice(-12));
    const tail = last.text.slice(-LONGEST_LEAD_IN);
    const sentence = tail.slice(splitAtStops(withPlainApostrophes(tail)).at(-1)?.start);
    const words = collapsed(sentence.slice(marksEnd(sentence, 0)));
    return words === '' ? undefined : { sentence: words, isExplicit, isItem: !!last.item };
  }
}
