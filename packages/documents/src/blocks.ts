import {
  failedRecord,
  textLength,
  type SemroleError,
  type LocatedRecord,
  type ProseRecord,
  type SourceAnchor,
} from '@semrole/core';
import { Outline } from '@semrole/lang-en';
import type { DocumentOptions, TextReader } from './formats.js';
import { Masthead } from './masthead.js';
import { countLineBreaks, type Paragraph } from './paragraph.js';

const BLANK_LINE = '\n\n';

/** Turns the paragraphs of one document into its blocks, each with its place and its context. */
export class Blocks {
  private readonly outline = new Outline();
  private readonly masthead = new Masthead();
  private continues = false;
  /** Where the source is no text, offsets count the paragraphs, with a blank line after each. */
  private extracted = 0;

  constructor(private readonly options: DocumentOptions) {}

  *of(paragraphs: Iterable<Paragraph>): Generator<LocatedRecord> {
    for (const paragraph of paragraphs) yield* this.cut(paragraph);
  }

  private *cut(paragraph: Paragraph): Generator<LocatedRecord> {
    const { text, isVerbatim, isOpenEnded, anchors = [] } = paragraph;
    const { file, format, offsets } = this.options;
    let anchor: SourceAnchor = anchors[0] ?? [0, this.extracted, 0];
    /** How far the text has been passed: in UTF-16, in the unit of offsets, in lines and in anchors. */
    let [passed, index, lines, next] = [0, 0, 0, 1];
    this.extracted += textLength(text, offsets) + BLANK_LINE.length;
    const ranges = this.outline.read(isOpenEnded ? text : text + BLANK_LINE, paragraph);
    for (const { start, end, context } of ranges) {
      const [gap, words] = [text.slice(passed, start), text.slice(start, end)];
      [passed, index] = [start, index + textLength(gap, offsets)];
      if (isVerbatim) lines += countLineBreaks(gap);
      while (anchors[next]?.[0] <= index) anchor = anchors[next++];
      const record: ProseRecord = {
        text: isVerbatim ? words : words.replace(paragraph.anchors ? /\n/g : /\s+/g, ' '),
        offset: anchor[1] + index - anchor[0],
      };
      const location = paragraph.anchors ? { file, line: anchor[2] + lines } : { file };
      const last = index + textLength(words, offsets);
      while (anchors[next]?.[0] < last) {
        anchor = anchors[next++];
        (record.sourceMap ??= []).push([anchor[0] - index, anchor[1], anchor[2]]);
      }
      // A mail has its header for that, and what it quotes has other writers.
      if (format !== 'email') this.masthead.read(words, paragraph.kind ?? context?.kind);
      const sourceContext = Object.assign({}, context, this.masthead.context, paragraph.context);
      if (Object.keys(sourceContext).length > 0) record.sourceContext = sourceContext;
      yield { record, location, isProse: true, ...(this.continues && { continues: true }) };
      this.continues = true;
    }
  }
}

export function inBlocks(
  reader: TextReader<Paragraph>,
  options: DocumentOptions,
): TextReader<LocatedRecord> {
  const blocks = new Blocks(options);
  return { write: (text) => blocks.of(reader.write(text)), end: () => blocks.of(reader.end()) };
}

/** All the parts of a text that is at hand. */
export function readWhole<Part>(reader: TextReader<Part>, text: string): Part[] {
  return [...reader.write(text), ...reader.end()];
}

/** Stands for a part of a file that could not be read, while the rest can. */
export function failedBlock(failure: SemroleError): LocatedRecord {
  return { record: failedRecord({ text: '' }, failure), location: failure.location, failure };
}
