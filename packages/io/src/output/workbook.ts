// A table as an Excel workbook (ECMA-376), written as a stream: libraries hold every row in memory.
import { Readable } from 'node:stream';
import { ExactNumber, parseJson, SemroleError } from '@semrole/core';
import type { Cell } from '@semrole/events';
import yazl from 'yazl';

const LIMITS = { rows: 2 ** 20 - 1, columns: 2 ** 14, cellLength: 2 ** 15 - 1 };
/** Excel keeps 15 digits of a number, so a longer id is written as text. */
const LONG_WHOLE_NUMBER = 1e15;

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPES = 'application/vnd.openxmlformats-officedocument';
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

/** What XML cannot hold or would change, and text that Excel would take for such an escape. */
const UNWRITABLE = /(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]|_(?=x[\da-f]{4}_)/giu;

function refuse(problem: string, file?: Cell, line?: Cell): never {
  const location = typeof line === 'number' ? { file: file?.toString(), line } : {};
  throw new SemroleError('LIMIT_EXCEEDED', problem, 'write the table as .csv', location);
}

/** Refuses what Excel would cut. `count` is the row's own number. */
export function checkWorkbookRow(row: ReadonlyMap<string, Cell>, count: number): void {
  if (count > LIMITS.rows) refuse('the table has more than the 1,048,575 rows that Excel holds');
  for (const [column, cell] of row) {
    if (typeof cell !== 'string' || cell.length <= LIMITS.cellLength) continue;
    const problem = `a cell of "${column}" has more than the 32,767 characters that Excel holds`;
    refuse(problem, row.get('file'), row.get('line'));
  }
}

function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

function escaped(text: string): string {
  return text
    .replace(
      UNWRITABLE,
      (mark) => `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
    .replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Text has the text format, so that it stays text even when the cell is edited. */
function cellXml(place: string, cell: Cell, textStyle: number): string {
  if (typeof cell === 'boolean') return `<c r="${place}" t="b"><v>${Number(cell)}</v></c>`;
  const isNumber = typeof cell === 'number' && Math.abs(cell) < LONG_WHOLE_NUMBER;
  if (isNumber) return `<c r="${place}"><v>${cell}</v></c>`;
  const text = escaped(cell instanceof ExactNumber ? cell.digits : String(cell));
  // Older versions of Excel show a long cell in the text format as "####".
  const style = /^\s*[-=+@\d]/.test(text) || textStyle !== TEXT ? ` s="${textStyle}"` : '';
  return `<c r="${place}"${style} t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

const [TEXT, HEADER] = [1, 2];
const STYLES = `<styleSheet ${MAIN}><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="3"><xf xfId="0"/><xf numFmtId="49" xfId="0" applyNumberFormat="1"/><xf numFmtId="49" fontId="1" xfId="0" applyNumberFormat="1" applyFont="1"/></cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

function widthOf(column: string): number {
  if (column === 'sentence') return 80;
  return Math.max(column.length + 4, /^(file|arg[0-2]|text|other)$/.test(column) ? 28 : 12);
}

async function* sheetXml(
  columns: readonly string[],
  lines: AsyncIterable<string>,
  range: string,
): AsyncGenerator<string> {
  const letters = columns.map((_, index) => columnLetters(index));
  let count = 0;
  function rowXml(cells: readonly (Cell | undefined)[], style: number): string {
    count++;
    const parts = cells.map((cell, index) =>
      cell === undefined ? '' : cellXml(letters[index] + count, cell, style),
    );
    return `<row r="${count}">${parts.join('')}</row>`;
  }
  const widths = columns.map(
    (name, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${widthOf(name)}" customWidth="1"/>`,
  );
  yield `${DECLARATION}<worksheet ${MAIN}><dimension ref="${range}"/><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>${widths.join('')}</cols><sheetData>${rowXml(columns, HEADER)}`;
  let rest = '';
  for await (const piece of lines) {
    const whole = (rest + piece).split('\n');
    rest = whole.pop() ?? '';
    const rows = whole.map(
      (line) => new Map(Object.entries(parseJson(line) as Record<string, Cell>)),
    );
    yield rows
      .map((row) =>
        rowXml(
          columns.map((column) => row.get(column)),
          TEXT,
        ),
      )
      .join('');
  }
  yield `</sheetData><autoFilter ref="${range}"/></worksheet>`;
}

function relationships(targets: Record<string, string>): string {
  const each = Object.entries(targets).map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

function fixedParts(range: string): Record<string, string> {
  const overrides = Object.entries({
    'docProps/app': 'extended-properties',
    'xl/workbook': 'spreadsheetml.sheet.main',
    'xl/styles': 'spreadsheetml.styles',
    'xl/worksheets/sheet1': 'spreadsheetml.worksheet',
  }).map(
    ([part, type]) => `<Override PartName="/${part}.xml" ContentType="${TYPES}.${type}+xml"/>`,
  );
  return {
    'docProps/app.xml': `<Properties xmlns="${SCHEMAS}/officeDocument/2006/extended-properties"><Application>semrole</Application></Properties>`,
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${overrides.join('')}</Types>`,
    '_rels/.rels': relationships({
      officeDocument: 'xl/workbook.xml',
      'extended-properties': 'docProps/app.xml',
    }),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets><sheet name="Events" sheetId="1" r:id="rId1"/></sheets><definedNames><definedName name="_xlnm._FilterDatabase" localSheetId="0" hidden="1">Events!${range.replace(/[A-Z]+|\d+/g, '$$$&')}</definedName></definedNames></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships({
      worksheet: 'worksheets/sheet1.xml',
      styles: 'styles.xml',
    }),
    'xl/styles.xml': STYLES,
  };
}

/** A workbook with a frozen header and filters. Each of the `lines` is a row, as a JSON object. */
export async function* workbookOf(
  columns: readonly string[],
  rowCount: number,
  lines: AsyncIterable<string>,
): AsyncGenerator<Uint8Array> {
  if (columns.length > LIMITS.columns)
    refuse('the table has more than the 16,384 columns that Excel holds');
  const range = `A1:${columnLetters(columns.length - 1)}${rowCount + 1}`;
  const zip = new yazl.ZipFile();
  const output = zip.outputStream as Readable;
  // A fixed time, so that the same table gives the same bytes.
  const stamp = { mtime: new Date(2000, 0), forceDosTimestamp: true };
  for (const [name, xml] of Object.entries(fixedParts(range)))
    zip.addBuffer(Buffer.from(DECLARATION + xml), name, { ...stamp, compress: false });
  const sheet = Readable.from(sheetXml(columns, lines, range), { objectMode: false });
  sheet.on('error', (error) => output.destroy(error));
  zip.addReadStream(sheet, 'xl/worksheets/sheet1.xml', stamp);
  zip.end();
  try {
    yield* output;
  } finally {
    sheet.destroy();
  }
}
