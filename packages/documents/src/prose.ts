import { textLength, type LocatedRecord, type ProseRecord, type SourceAnchor } from '@semrole/core';
import type { DocumentOptions } from './formats.js';

export const LINE_BREAK = /\r\n?|\n/g;
/** White space, or words that need none of theirs collapsed. */
const RUN = /(\s+)|\S+(?: \S+){0,999}/g;
/** A cell of "✔" or "---" says nothing. */
const WORD = /[\p{L}\p{N}]/u;
/** A block that never ends must still stream, and so is cut at white space. */
const ENDLESS_BLOCK = 2 ** 18;

/**
 * Gathers the words that a parser finds into blocks of prose, with their white space collapsed, and
 * notes where each came from. An `index` counts UTF-16 units of the source, and never goes back.
 */
export class Prose {
  private readonly ready: LocatedRecord[] = [];
  /** The source from `place` on. */
  private rest = '';
  private place = { index: 0, offset: 0, line: 1 };
  private text = '';
  /** That of `text`, in the unit of offsets. */
  private length = 0;
  private anchors: SourceAnchor[] = [];
  private needsSpace = false;

  constructor(private readonly options: DocumentOptions) {}

  /** Must be given the source before the words that are found in it. */
  feed(source: string): void {
    this.rest += source;
  }

  /** Adds text that stands, or whose character reference stands, at `index`. */
  add(text: string, index: number): void {
    for (const { 0: run, 1: space, index: start } of text.matchAll(RUN)) {
      if (space) this.addSpace();
      else this.addWords(run, index + start);
    }
  }

  addSpace(): void {
    if (this.text.length > ENDLESS_BLOCK) this.endBlock();
    this.needsSpace = this.text !== '';
  }

  endBlock(): void {
    if (WORD.test(this.text)) {
      const [[, offset, line], ...sourceMap] = this.anchors;
      const record: ProseRecord = { text: this.text, offset };
      if (sourceMap.length > 0) record.sourceMap = sourceMap;
      this.ready.push({ record, location: { file: this.options.file, line }, isProse: true });
    }
    [this.text, this.length, this.anchors, this.needsSpace] = ['', 0, [], false];
  }

  /** The blocks that have ended since the last call. */
  take(): LocatedRecord[] {
    return this.ready.splice(0);
  }

  /** Lets go of the source before `index`, and tells the line there. */
  skipTo(index: number): number {
    const { place } = this;
    const passed = this.rest.slice(0, Math.max(0, index - place.index));
    this.rest = this.rest.slice(passed.length);
    place.index += passed.length;
    place.offset += textLength(passed, this.options.offsets);
    return (place.line += passed.match(LINE_BREAK)?.length ?? 0);
  }

  private addWords(words: string, index: number): void {
    const gap = this.needsSpace ? ' ' : '';
    const start = this.length + gap.length;
    this.skipTo(index);
    const { offset, line } = this.place;
    const last = this.anchors.at(-1);
    const followsOn = last && line === last[2] && offset - last[1] === start - last[0];
    if (!followsOn) this.anchors.push([start, offset, line]);
    this.text += gap + words;
    this.length = start + textLength(words, this.options.offsets);
    this.needsSpace = false;
  }
}
