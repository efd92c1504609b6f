import { textLength, type SourceAnchor } from '@semrole/core';
import type { DocumentOptions } from './formats.js';
import { countLineBreaks, WORD, type Paragraph, type Stretch } from './paragraph.js';

/** White space, or words that need none of theirs collapsed. */
const RUN = /(\s+)|\S+(?: \S+){0,999}/g;
/** A paragraph that never ends must still stream. It is cut after a sentence, or else a word. */
export const ENDLESS = 2 ** 18;
export const SENTENCE_END = /(?:[\p{Ll}\d]{5}\.|[!?])["'’”)]?$/u;

type Markup = Omit<Paragraph, 'text' | 'anchors'>;

interface Draft {
  text: string;
  /** That of `text`, in the unit of offsets. */
  length: number;
  anchors: SourceAnchor[];
  gap: '' | ' ' | '\n';
  markup: Markup;
  notes: Paragraph[];
}

const blankDraft = (): Draft => ({
  text: '',
  length: 0,
  anchors: [],
  gap: '',
  markup: {},
  notes: [],
});

/**
 * Gathers the words that a parser finds into paragraphs, with their white space collapsed, and
 * notes where each came from. An `index` counts UTF-16 units of the source, and never goes back.
 */
export class Prose {
  /** Asked at the first word of each paragraph. */
  markupOfNext: () => Markup = () => ({});
  private readonly ready: Paragraph[] = [];
  /** The source from `place` on. */
  private rest = '';
  private place = { index: 0, offset: 0, line: 1 };
  private draft = blankDraft();
  /** The paragraph that a note interrupts. */
  private outer?: Draft;

  constructor(private readonly options: DocumentOptions) {}

  /** Must be given the source before the words that are found in it. */
  feed(source: string): void {
    this.rest += source;
  }

  source(start: number, end: number): string {
    return this.rest.slice(Math.max(start - this.place.index, 0), end - this.place.index);
  }

  /** Adds text that stands, or whose character reference stands, at `index`. */
  add(text: string, index: number): void {
    for (const { 0: run, 1: space, index: start } of text.matchAll(RUN)) {
      if (space) this.addSpace();
      else this.addWords(run, index + start);
    }
  }

  addSpace(): void {
    const { text } = this.draft;
    if (text.length > ENDLESS) this.endParagraph();
    else if (text !== '') this.draft.gap ||= ' ';
  }

  addLineBreak(): void {
    this.addSpace();
    if (this.draft.gap) this.draft.gap = '\n';
  }

  /** Adds a whole paragraph that is to stay as it is written. */
  addVerbatim({ text, index }: Stretch, markup: Markup): void {
    const line = this.skipTo(index);
    this.ready.push({ text, anchors: [[0, this.place.offset, line]], isVerbatim: true, ...markup });
  }

  /** What `add` adds becomes a paragraph of its own, after the one in which it stands. */
  addNote(add: () => void): void {
    if (this.outer) return add();
    [this.outer, this.draft] = [this.draft, blankDraft()];
    add();
    this.endParagraph();
    [this.draft, this.outer] = [this.outer, undefined];
  }

  endParagraph(): void {
    const { text, anchors, markup, notes } = this.draft;
    if (text === '' && notes.length === 0) return;
    if (WORD.test(text)) (this.outer?.notes ?? this.ready).push({ text, anchors, ...markup });
    for (const note of notes) this.ready.push(note);
    this.draft = blankDraft();
  }

  /** The paragraphs that have ended since the last call. */
  take(): Paragraph[] {
    return this.ready.splice(0);
  }

  /** Lets go of the source before `index`, and tells the line there. */
  skipTo(index: number): number {
    const { place } = this;
    const passed = this.rest.slice(0, Math.max(0, index - place.index));
    this.rest = this.rest.slice(passed.length);
    place.index += passed.length;
    place.offset += textLength(passed, this.options.offsets);
    return (place.line += countLineBreaks(passed));
  }

  private addWords(words: string, index: number): void {
    const { draft } = this;
    if (draft.text === '') draft.markup = this.outer ? { kind: 'note' } : this.markupOfNext();
    const start = draft.length + draft.gap.length;
    this.skipTo(index);
    const { offset, line } = this.place;
    const last = draft.anchors.at(-1);
    const followsOn = last && line === last[2] && offset - last[1] === start - last[0];
    if (!followsOn) draft.anchors.push([start, offset, line]);
    draft.text += draft.gap + words;
    draft.length = start + textLength(words, this.options.offsets);
    draft.gap = '';
  }
}
