import type { Stretch } from '../paragraph.js';

/** What stands in the source unbroken: a line without its indent, cut where `\|` became `|`. */
const PIECE = /\S[^\n|]*/g;

/** The content of a block, which the parser gives without the `>`, bullets and indents around it. */
export class Content {
  /** Where the content ends in the source. */
  readonly sourceEnd: number;
  private readonly pieces: (Stretch & { start: number })[] = [];
  private current = 0;

  /** Only markup lies between `from` and the content. `source` starts at `base` of the document. */
  constructor(
    readonly text: string,
    source: string,
    from: number,
    base: number,
  ) {
    for (const { 0: piece, index: start } of text.matchAll(PIECE)) {
      const index = Math.max(from, source.indexOf(piece, from));
      this.pieces.push({ text: piece, index: base + index, start });
      from = index + piece.length;
    }
    this.sourceEnd = from;
  }

  /** A range of the content, with a line feed for each change of line. Ranges must come in order. */
  *stretches(start: number, end: number): Generator<Stretch> {
    const { pieces } = this;
    while (pieces[this.current + 1]?.start <= start) this.current++;
    for (let next = this.current; pieces[next]?.start < end; next++) {
      const piece = pieces[next];
      const first = Math.max(start - piece.start, 0);
      const text = piece.text.slice(first, end - piece.start);
      const pieceEnd = piece.start + piece.text.length;
      const endsLine = pieceEnd < end && this.text[pieceEnd] === '\n';
      yield { text: endsLine ? `${text}\n` : text, index: piece.index + first };
    }
  }
}
