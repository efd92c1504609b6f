import { depthAt } from './mentions/quotations.js';
import type { Note } from './note.js';

/** A mark that nothing closes within so many sentences was no quotation's. */
const LONGEST_QUOTATION = 30;
/** And after so many it is too doubtful to name a speaker. */
const SUREST_QUOTATION = 4;

function endsInSpeaker({ quoting, length }: Note): boolean {
  return !quoting.isQuestion && quoting.marks.at(-1)?.token !== length - 1;
}

/** Follows a document's quotations from sentence to sentence. */
export class Speakers<Speaker> {
  private note?: Note;
  private wasOpen = false;
  private openFor = 0;
  /** Who speaks a quotation that its own sentence does not ascribe. */
  private carried?: Speaker;
  private latest?: Speaker;

  begin(note: Note): void {
    const { note: previous } = this;
    const isSameTurn = previous !== undefined && previous.writer === note.writer;
    this.wasOpen = isSameTurn && this.isQuoted(Infinity) && this.openFor < LONGEST_QUOTATION;
    this.openFor = this.wasOpen && note.quoting.marks.length === 0 ? this.openFor + 1 : 0;
    // `"We won," said Ana. "I am glad."` goes on, but a new paragraph or an answer is another's.
    const isNear = isSameTurn && note.start - previous.end <= 1;
    const goesOn = this.wasOpen
      ? (isNear && this.openFor < SUREST_QUOTATION) || note.quoting.marks.length > 0
      : isNear && note.line === previous.line && endsInSpeaker(previous);
    this.carried = goesOn ? this.latest : undefined;
    this.note = note;
  }

  depthAt(token: number): number {
    return this.note ? depthAt(this.note.quoting, token, this.wasOpen) : 0;
  }

  isQuoted(token: number): boolean {
    return this.depthAt(token) > 0;
  }

  /** Who speaks the quotation that holds a token, given whom each of the sentence's mentions is. */
  speakerAt(token: number, whoIs: (mention: number) => Speaker | undefined): Speaker | undefined {
    const depth = this.depthAt(token);
    const [nearest] = (this.note?.quoting.sayings ?? [])
      .filter((saying) => this.depthAt(saying.token) === depth - 1)
      .sort((one, other) => Math.abs(one.token - token) - Math.abs(other.token - token));
    if (nearest) return nearest.speaker < 0 ? undefined : whoIs(nearest.speaker);
    return depth === 1 && (this.wasOpen || this.isQuoted(1)) ? this.carried : undefined;
  }

  /** Keeps the speaker of the sentence's last quotation, for the next to go on with. */
  end(whoIs: (mention: number) => Speaker | undefined): void {
    const last = this.note?.quoting.marks.at(-1);
    const token = last ? last.token + Number(last.opens) : 0;
    this.latest = this.isQuoted(token) ? this.speakerAt(token, whoIs) : undefined;
  }
}
