import type { Stretch } from '../paragraph.js';

/** The marks of a reply, but not the sign of ">50%" or ">= 3". */
const QUOTE_MARKS = /^[ \t]{0,8}(?:>[ \t]?){1,40}(?<!>(?=[\d=$]))/;

const FRAMES = [
  //  *  a box  *
  /^(\s{0,80}([*#|])[*#]{0,3})(?=\s)([^|]*)\s\2[*#]{0,3}\s*$/,
  //  # a comment
  /^(\s{0,80}(#|\/\/|;;))(?=\s|$)(.*)$/,
];
/** Only after a line that opens a comment is a star at the left no bullet. */
const STARRED = /^(\s{0,80}\/?(\*)\*?)(?=\s|$|\/)\/?(.*?)(?:\*\/\s*)?$/;
const RULE = /^\s{0,80}[-=*#/+]{4,}\s*$/;
const LONGEST_FRAMED_LINE = 200;

/** A line without its `>` marks, and their number. */
export function unquoted({ text, index }: Stretch): Stretch & { quoteDepth: number } {
  const marks = QUOTE_MARKS.exec(text)?.[0] ?? '';
  const quoteDepth = marks.split('>').length - 1;
  return { text: text.slice(marks.length), index: index + marks.length, quoteDepth };
}

/** A paragraph's lines without the box or the comment marks around them; the same array if it has none. */
export function unframed(lines: readonly Stretch[]): readonly Stretch[] {
  if (lines.length < 2) return lines;
  const frames = /^\s*\/\*/.test(lines[0].text) ? [FRAMES[0], STARRED] : FRAMES;
  const matches = lines.map(({ text }) =>
    text.length > LONGEST_FRAMED_LINE || RULE.test(text)
      ? undefined
      : frames.map((frame) => frame.exec(text)).find(Boolean),
  );
  const isFramed = (at: number): boolean =>
    !!matches[at] &&
    [at - 1, at + 1].some(
      (other) => matches[other]?.[2] === matches[at]?.[2] || RULE.test(lines[other]?.text ?? ''),
    );
  if (!lines.some((_, at) => isFramed(at))) return lines;
  return lines.map((line, at) => {
    const [, edge = '', , text = ''] = matches[at] ?? [];
    return isFramed(at) || RULE.test(line.text) ? { text, index: line.index + edge.length } : line;
  });
}
