import type { SourceContext } from '@semrole/core';
import { byline } from './byline.js';
import { LINE_BREAK, type Paragraph } from './paragraph.js';

const DATE_FIELD = /^(?:Dated?|Sent|Published)\s?:\s*(.*)$/i;
const AUTHOR_FIELD = /^(?:(?:From|FROM|Author|AUTHOR)\s?:|By(?= \S+ \S))\s*(["\p{Lu}][^\d:]*)$/u;
const NAME = /^(?:(?:\p{Lu}[\p{L}.'’-]*|de|van|von)(?: |$)){1,4}$/u;
const ONLY_A_DATE =
  /^(?:\p{L}+day,? )?(?:\d\d?(?:st|nd|rd|th)? \p{L}{3,9}\.?,? \d{4}|\p{L}{3,9}\.? \d\d?(?:st|nd|rd|th)?,? \d{4}|[\d./-]{8,10})$/u;
const NAMES_A_DAY =
  /\d[-/.]\d+[-/.]\d|[A-Z][a-z]+day\b|^(?=.*\d).*\b(?:Jan|Feb|Mar(?:ch)?\b|Apr|May|Ju[nl]|Aug|Sep(?:t|\b)|Oct|Nov|Dec(?:em|\b))/;
const SENTENCE = /\p{Ll}{2} \p{Ll}+ .*[.!?]|^Dear /u;
const [MOST_LINES, LONGEST_LINE] = [30, 200];

/**
 * The date and the author that a memo, a letter or an article shows above its first sentence.
 * A file's properties are no help: they tell who made its template, and when it was last printed.
 */
export class Masthead {
  context: SourceContext = {};
  private linesLeft = MOST_LINES;
  private lastLine = '';
  /** The date stood alone on its line, so it may be only that of a diary's first entry. */
  private mayBeEntry = false;

  /** Takes the document's next block. */
  read(text: string, kind: Paragraph['kind']): void {
    if (this.linesLeft <= 0) {
      if (this.mayBeEntry && kind === 'heading' && NAMES_A_DAY.test(text))
        this.context = byline({ author: this.context.author, date: text });
      return;
    }
    for (const written of text.slice(0, MOST_LINES * LONGEST_LINE).split(LINE_BREAK)) {
      const line = written.slice(0, LONGEST_LINE).trim();
      if (SENTENCE.test(line) && !line.startsWith('Subject:')) this.linesLeft = 0;
      if (this.linesLeft-- <= 0) return;
      // A table has a field's name in one cell, and its value in the next.
      const isValue = !line.includes(':') && (this.lastLine.endsWith(':') || kind === 'cell');
      this.readLine(isValue ? `${this.lastLine.replace(/:?$/, ':')} ${line}` : line);
      this.lastLine = line;
    }
  }

  private readLine(line: string): void {
    const isAlone = ONLY_A_DATE.test(line);
    const { date, author = '' } = byline({
      date: isAlone ? line : DATE_FIELD.exec(line)?.[1],
      author: AUTHOR_FIELD.exec(line.replace(/<.*>/, ''))?.[1],
    });
    if (date && (!this.context.date || this.mayBeEntry))
      [this.context.date, this.mayBeEntry] = [date, isAlone];
    if (NAME.test(author)) this.context.author ??= author;
  }
}
