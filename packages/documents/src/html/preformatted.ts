import type { Stretch } from '../paragraph.js';
import type { Prose } from '../prose.js';
import { TypedParagraphs, type TypedParagraph } from '../text/paragraphs.js';

const WORD = /^["“‘'([*_]{0,2}(?:[\p{L}'’-]+|[$€£]?\d[\d,.:]*%?|[-–—*•&])["”’')\]*_.,;:!?]{0,3}$/u;
const CODE_LINE =
  /^\s*(?:[$%] \w|(?:import|from|def|class|const|let|var|return|sudo|npm|pip|git|cd|make|apt(?:-get)?|SELECT) .*[^.,\s]\s*$)|[{}]\s*$|\w\(.*\)[;:]\s*$|\S\s?[-+:]?=\s?\S/;
/** Prose in another language has none of these, but it has its capitals and full stops. */
const COMMON_WORD = /\b(?:the|an?|of|to|and|is|was|we|you|it|that)\b/;

/** Whether typed lines are sentences, and not code, a command or a table of figures. */
export function isProse(lines: readonly string[]): boolean {
  const text = lines.join(' ').trim();
  const tokens = text.split(/\s+/);
  const wordShare = tokens.filter((token) => WORD.test(token)).length / tokens.length;
  const codeShare =
    lines.filter((line) => CODE_LINE.test(line.slice(0, 300))).length / lines.length;
  const hasSentence = /\p{Lu}/u.test(text) && /[\p{L}\d)"”][.!?:,]["”)]?(?:\s|$)/u.test(text);
  if (hasSentence && wordShare >= 0.85) return codeShare < 1 || /[.!?]$/.test(text);
  const isWordy =
    hasSentence || (tokens.length > 3 && COMMON_WORD.test(text)) || /^[-*•] \p{L}/u.test(text);
  return isWordy && wordShare >= 0.7 && codeShare < 0.34;
}

/** The content of a `<pre>`, read as plain text is. */
export class Preformatted {
  private readonly typed = new TypedParagraphs();
  /** The words that are yet to be passed on, and where each starts in the content. */
  private words: (Stretch & { start: number })[] = [];
  private length = 0;

  constructor(
    private readonly prose: Prose,
    private readonly quoteDepth: number,
  ) {}

  add(text: string, index: number): void {
    if (text.trim() !== '') this.words.push({ text, index, start: this.length });
    this.length += text.length;
    this.pass(this.typed.write(text));
  }

  end(): void {
    this.pass(this.typed.end());
  }

  private pass(paragraphs: Iterable<TypedParagraph>): void {
    const { prose } = this;
    for (const { lines, quoteDepth } of paragraphs) {
      const isKept = isProse(lines.map(({ text }) => text));
      let next = 0;
      prose.markupOfNext = () => ({ quoteDepth: this.quoteDepth + quoteDepth });
      for (const line of lines) {
        let passed = line.index;
        for (; this.words[next]?.start < line.index + line.text.length; next++) {
          const { text, index, start } = this.words[next];
          const skipped = Math.max(line.index - start, 0);
          if (!isKept || skipped >= text.length) continue;
          if (start > passed) prose.addSpace();
          prose.add(text.slice(skipped), index + skipped);
          passed = start + text.length;
        }
        prose.addLineBreak();
      }
      prose.endParagraph();
      this.words = this.words.slice(next);
    }
  }
}
