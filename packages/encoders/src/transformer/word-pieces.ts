const UNKNOWN = '[UNK]';
const CONTINUATION = '##';
const LONGEST_WORD = 100;

const PLAIN_WORD = /^[A-Za-z0-9]+$/;
const INVISIBLE = /(?![\t\n\r])[\p{Cc}\p{Cf}\p{Co}\p{Cs}\ufffd]/gu;
/** Each punctuation mark, ASCII symbol and Chinese character stands alone. */
const ALONE =
  '\\p{P}$+<=>^`|~\\u3400-\\u4dbf\\u4e00-\\u9fff\\uf900-\\ufaff' +
  '\\u{20000}-\\u{2a6df}\\u{2a700}-\\u{2b81f}\\u{2b920}-\\u{2ceaf}\\u{2f800}-\\u{2fa1f}';
const PART = new RegExp(`[${ALONE}]|[^${ALONE}\\s]+`, 'gu');

/** In lower case and without accents, cut at spaces and around marks. */
function partsOf(text: string): string[] {
  if (PLAIN_WORD.test(text)) return [text.toLowerCase()];
  const bare = text
    .replace(INVISIBLE, '')
    .normalize('NFD')
    .replace(/\p{Mn}/gu, '');
  // Letter by letter, so that a final sigma is spelt like any other.
  return (
    Array.from(bare, (letter) => letter.toLowerCase())
      .join('')
      .match(PART) ?? []
  );
}

/** The tokeniser of uncased BERT (Devlin et al. 2019), as Hugging Face's `tokenizers` has it. */
export class WordPieces {
  readonly unknown: number;
  private readonly ids = new Map<string, number>();

  /** A piece's id is its place in `vocabulary`. */
  constructor(vocabulary: readonly string[]) {
    vocabulary.forEach((piece, id) => this.ids.set(piece, id));
    this.unknown = this.idOf(UNKNOWN);
  }

  /** -1 for what is no piece. */
  idOf(piece: string): number {
    return this.ids.get(piece) ?? -1;
  }

  split(text: string): number[] {
    return partsOf(text).flatMap((part) => this.splitPart(part));
  }

  /** The longest piece that fits, again and again. A part that cannot be covered is unknown. */
  private splitPart(part: string): number[] {
    if (part.length > LONGEST_WORD && [...part].length > LONGEST_WORD) return [this.unknown];
    const pieces: number[] = [];
    for (let start = 0, end = part.length; start < part.length;) {
      const id = this.idOf((start > 0 ? CONTINUATION : '') + part.slice(start, end));
      if (id >= 0) {
        pieces.push(id);
        [start, end] = [end, part.length];
      } else if (--end === start) return [this.unknown];
    }
    return pieces;
  }
}
