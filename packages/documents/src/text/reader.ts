import type { DocumentOptions, TextReader } from '../formats.js';
import type { Paragraph } from '../paragraph.js';
import { Prose } from '../prose.js';
import { TypedParagraphs, type TypedParagraph } from './paragraphs.js';

/** A log that was saved from a terminal keeps the codes that coloured it. */
// eslint-disable-next-line no-control-regex
const COLOUR_CODE = /(\x1b\[[\d;:]{0,32}[mK])/;

/** Reads plain text. A paragraph stays as it is written, unless marks quote, frame or colour its lines. */
export class PlainReader implements TextReader<Paragraph> {
  private readonly typed = new TypedParagraphs();
  private readonly prose: Prose;

  constructor(options: DocumentOptions) {
    this.prose = new Prose(options);
  }

  write(text: string): Paragraph[] {
    this.prose.feed(text);
    return this.read(this.typed.write(text));
  }

  end(): Paragraph[] {
    return this.read(this.typed.end());
  }

  private read(paragraphs: Iterable<TypedParagraph>): Paragraph[] {
    const { prose } = this;
    for (const { lines, isWhole, ...markup } of paragraphs) {
      if (isWhole && !lines.some(({ text }) => COLOUR_CODE.test(text))) {
        const [{ index }, last] = [lines[0], lines[lines.length - 1]];
        prose.addVerbatim(
          { text: prose.source(index, last.index + last.text.length), index },
          markup,
        );
        continue;
      }
      prose.markupOfNext = () => markup;
      for (const { text, index } of lines) {
        let start = index;
        for (const part of text.split(COLOUR_CODE)) {
          if (!COLOUR_CODE.test(part)) prose.add(part, start);
          start += part.length;
        }
        prose.addLineBreak();
      }
      prose.endParagraph();
    }
    return prose.take();
  }
}
