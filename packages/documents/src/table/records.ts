import { extended, type LocatedRecord, type ProseRecord } from '@semrole/core';
import { Blocks, readWhole } from '../blocks.js';
import type { DocumentOptions } from '../formats.js';
import { LITERAL_BRACKET } from '../html/prose.js';
import { HtmlReader } from '../html/reader.js';
import type { Paragraph } from '../paragraph.js';
import { PlainReader } from '../text/reader.js';
import { isFilled, type Header } from './header.js';

const BLOCK_TAGS =
  'p|div|br|hr|[uod]l|li|d[td]|h[1-6]|table|t[rdh]|t(?:body|head|foot)|blockquote|pre';
const OTHER_TAGS =
  'a|b|i|u|s|em|strong|span|font|img|code|tt|kbd|su[bp]|del|ins|strike|small|big|mark|abbr|cite|center|html|head|body|meta|link|style|script|title|section|article|header|footer|figure|figcaption|caption|col|colgroup|[a-z]{1,4}:[\\w-]+';
const tag = (names: string): string => String.raw`/?(?:${names})(?:\s[^<>=]{0,200}=[^<]*?|\s*)/?>`;

/** A tag that closes, a line break or a character reference. "x < 3", "<name>" and "a <b> c" are none. */
const SHOWS_HTML = new RegExp(
  String.raw`</(?:${BLOCK_TAGS}|${OTHER_TAGS})>|<(?:br|hr) ?/?>|^\s*<(?:p|div|ul|ol)[\s>]|<img\s[^<>]*src=|&(?:#\d+|#x[\da-f]+|[a-z]{2,8});`,
  'i',
);
const BLOCK_TAG = new RegExp(`<${tag(BLOCK_TAGS)}`, 'i');
const OTHER_BRACKET = new RegExp(`<(?!!--|!doctype|${tag(`${BLOCK_TAGS}|${OTHER_TAGS}`)})`, 'gi');
const QUOTED_LINE = /^> /m;

/** The paragraphs of a cell that holds HTML or a quoted reply. */
function paragraphsOf(cell: string, options: DocumentOptions): Paragraph[] | undefined {
  if (!SHOWS_HTML.test(cell))
    return QUOTED_LINE.test(cell) ? readWhole(new PlainReader(options), cell) : undefined;
  const reader = new HtmlReader(options, { keepsLines: !BLOCK_TAG.test(cell) });
  return [...reader.write(cell, cell.replace(OTHER_BRACKET, LITERAL_BRACKET)), ...reader.end()];
}

/** A row as a document of its own. `line` is where its text starts. */
export function* recordsOfRow(
  cells: readonly string[],
  { names, textIndex, lastTitled }: Header,
  line: number,
  options: DocumentOptions,
): Generator<LocatedRecord> {
  const { file, lines, format } = options;
  const fields = cells.flatMap((cell, index) =>
    index <= lastTitled || isFilled(cell) ? [[names[index], cell]] : [],
  );
  const row = Object.fromEntries(fields) as ProseRecord;
  const paragraphs = paragraphsOf(cells[textIndex], options);
  const blocks = [...new Blocks(options).of(paragraphs ?? [])];
  // A workbook's row is one line, however many its cell has.
  const isOneLine = format === 'xlsx';
  const lineOf = (inCell = 1): number => (isOneLine ? line : line + inCell - 1);
  if (lines || blocks.length === 0) {
    if (paragraphs) row.text = blocks.map(({ record }) => record.text).join(' ');
    if (isOneLine && !lines && /[\r\n]/.test(row.text)) row.sourceMap = [];
    yield { record: row, location: { file, line }, isProse: !lines };
    return;
  }
  for (const block of blocks) {
    const record: ProseRecord = extended(row, block.record);
    if (record.sourceMap || isOneLine)
      record.sourceMap = (record.sourceMap ?? []).map(([index, offset, at]) => [
        index,
        offset,
        lineOf(at),
      ]);
    yield { ...block, record, location: { file, line: lineOf(block.location.line) } };
  }
}
