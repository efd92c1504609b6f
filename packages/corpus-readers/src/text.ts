import { textLength, type LocatedRecord } from '@semrole/core';
import type { ParseOptions, RecordParser } from './formats.js';
import { isBlank, type Line } from './lines.js';
import { failed } from './located.js';

// Text without blank lines must still stream. So a long paragraph is cut after a line that ends a
// sentence (its last word is too long to be an abbreviation), and an endless one after any line.
const LONG_PARAGRAPH = 2 ** 12;
const ENDLESS_PARAGRAPH = 2 ** 18;
const SENTENCE_END = /(?:[\p{Ll}\d]{5}\.|[!?])["'’”)]?$/u;

function lineRecord({ text, number, fault }: Line, file?: string): LocatedRecord {
  const location = { file, line: number };
  return fault ? failed({ text }, fault, location) : { record: { text }, location };
}

function paragraphParser({ file, offsets }: ParseOptions): RecordParser {
  let paragraph: Line[] = [];
  /** `size` is in UTF-16 units, so that the unit of offsets does not move a cut. */
  let [start, position, size] = [0, 0, 0];

  function end(): LocatedRecord[] {
    const lines = paragraph;
    if (lines.length === 0) return [];
    paragraph = [];
    const text = lines
      .map((line) => line.text + line.ending)
      .join('')
      .trimEnd();
    const location = { file, line: lines[0].number };
    return [{ record: { text, offset: start }, location, isProse: true }];
  }

  function push(line: Line): LocatedRecord[] {
    if (paragraph.length === 0) [start, size] = [position, 0];
    position += textLength(line.text, offsets) + line.ending.length;
    size += line.text.length + line.ending.length;
    if (line.fault) return [...end(), { ...lineRecord(line, file), isProse: true }];
    if (isBlank(line)) return end();
    paragraph.push(line);
    const limit = SENTENCE_END.test(line.text.trimEnd()) ? LONG_PARAGRAPH : ENDLESS_PARAGRAPH;
    return size > limit ? end() : [];
  }

  return { push, end };
}

export function textParser(options: ParseOptions): RecordParser {
  const { file, lines } = options;
  if (lines) return { push: (line) => [lineRecord(line, file)], end: () => [] };
  return paragraphParser(options);
}
