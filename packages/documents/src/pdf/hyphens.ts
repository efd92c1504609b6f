import type { Line } from './lines.js';

const WORDS = /\p{L}+(?:-\p{L}+)*/gu;
const BROKEN = /(?:\p{L}+-)*(\p{L}+)([-‐\u00ad])$/u;
/** Words that a writer joins to the next with a hyphen. */
const FIRST_HALVES =
  /^(?:non|self|well|third|long|short|full|high|low|cross|half|ill|so|two|three|four|five|six|twenty|thirty|forty|fifty|sixty|ninety|e)$/;
const BROKEN_ADDRESS = /\b(?:https?:|www\.)$/;
const SHORTEST_WORD = 3;

/** Joins lines, and tells a hyphen that breaks a word from one that is part of it. */
export class Hyphens {
  /** The words that the document has within its lines, in lower case. */
  private readonly words = new Set<string>();
  /** Word and web browsers break a line only at a hyphen that was there. */
  private readonly breaksWords: boolean;

  constructor(lines: readonly Line[]) {
    const breaks: [string, string][] = [];
    let half: string | undefined;
    for (const { text } of lines) {
      const words: string[] = text.toLowerCase().match(WORDS) ?? [];
      if (half && words.length > 0) breaks.push([half, words.shift() as string]);
      half = BROKEN.test(text.slice(-2)) ? words.pop() : undefined;
      for (const word of words) this.words.add(word);
    }
    const solid = breaks.filter((halves) => this.words.has(halves.join(''))).length;
    const compound = breaks.filter((halves) => this.words.has(halves.join('-'))).length;
    this.breaksWords = solid >= compound && (solid > 0 || lines.length < 200);
  }

  /** A line as it stands before the next: with a space after it, or ready to run on. */
  before(line: string, next: string): string {
    if (/(?:\S[—–]|\w\/|\d-)$/.test(line.slice(-2))) return line;
    if (BROKEN_ADDRESS.test(line.slice(-100)) && /^[a-z\d/]/.test(next)) return line;
    const [whole, head, hyphen] = BROKEN.exec(line.slice(-60)) ?? [];
    // "pre- and post-war"
    if (!whole || (/^(?:and|or|to) \S+-/.test(next) && !this.words.has(head + next.split(' ')[0])))
      return `${line} `;
    const tail = /^\p{L}*/u.exec(next)?.[0] ?? '';
    const isBreak = hyphen === '\u00ad' || this.isBreak(head, tail, whole.length > head.length + 1);
    return line.slice(0, -1) + (isBreak ? '' : '-');
  }

  private isBreak(written: string, next: string, isInCompound: boolean): boolean {
    const { words } = this;
    const [head, tail] = [written.toLowerCase(), next.toLowerCase()];
    if (tail === '' || words.has(`${head}-${tail}`)) return words.has(head + tail) && tail !== '';
    if (words.has(head + tail)) return true;
    if (/\p{Ll}$/u.test(written) !== /^\p{Ll}/u.test(next) || isInCompound) return false;
    const isWord = (word: string): boolean => word.length >= SHORTEST_WORD && words.has(word);
    const isSuffix = /^(?:ly|ing|ness|er|est|able|ment|ful|less)$/.test(tail);
    return (
      this.breaksWords && (isSuffix || !(FIRST_HALVES.test(head) || (isWord(head) && isWord(tail))))
    );
  }
}
