import type { SourceAnchor, SourceContext } from '@semrole/core';
import type { ParagraphMarkup } from '@semrole/lang-en';

/** What every reader finds: a paragraph of prose, with all that its markup says of it. */
export interface Paragraph extends ParagraphMarkup {
  /** A line feed in it is a break that the writer may have meant. */
  text: string;
  /** Where its parts stand in the source, the first at index 0. Absent if the source is no text. */
  anchors?: SourceAnchor[];
  /** Set when `text` is a slice of the source, with its own white space. */
  isVerbatim?: boolean;
  /** Set when no blank line follows it: a whole text of one line has no heading. */
  isOpenEnded?: boolean;
  /** How many quotations it stands in. */
  quoteDepth?: number;
  /** What the document says of it beyond its outline: its page, its date and its author. */
  context?: SourceContext;
}

/** Text that stands in the source as it is, at `index` in UTF-16 units. */
export interface Stretch {
  text: string;
  index: number;
}

/** A paragraph without one, such as a cell of "✔" or "---", says nothing. */
export const WORD = /[\p{L}\p{N}]/u;
export const LINE_BREAK = /\r\n?|\n/g;

export function countLineBreaks(text: string): number {
  return text.match(LINE_BREAK)?.length ?? 0;
}

/** Keeps a footnote's number or a power apart from the word or number before it. */
export function raised(text: string): string {
  return /^[\d,]+$/.test(text) ? text.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]) : text;
}
