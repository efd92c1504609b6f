import { officeOf } from './builders.js';
import { read } from './support.js';

/** A cell is its text, or its own XML. */
function sheetOf(...rows: string[][]): string {
  const cell = (text: string) =>
    text.startsWith('<c') ? text : `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  return `<worksheet><sheetData>${rows.map((cells) => `<row>${cells.map(cell).join('')}</row>`).join('')}</sheetData></worksheet>`;
}

const styles = `<styleSheet>
  <numFmts><numFmt numFmtId="164" formatCode="dd/mm/yyyy\\ hh:mm"/><numFmt numFmtId="165" formatCode="0.0&quot; days&quot;"/><numFmt numFmtId="166" formatCode="00000"/></numFmts>
  <cellXfs>${[0, 14, 164, 165, 166, 20].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs>
</styleSheet>`;
const sharedStrings =
  '<sst><si><r><t>Ada did </t></r><r><rPr><strike/></rPr><t>not </t></r><r><t>pay.</t></r></si></sst>';

async function rowsOf(sheets: string[], properties = '') {
  const listed = sheets.map((_, at) => `<sheet name="Q${at + 1}" r:id="worksheet${at}"/>`).join('');
  const parts = Object.fromEntries(sheets.map((sheet, at) => [`worksheet${at}`, sheet]));
  const file = await officeOf(`<workbook>${properties}<sheets>${listed}</sheets></workbook>`, {
    styles,
    sharedStrings,
    ...parts,
  });
  return (await read(file, 'xlsx', { textColumn: 'body' })).map(({ record, location }) => ({
    ...record,
    line: location.line,
  }));
}

test.each([
  ['<c s="1"><v>45720</v></c>', '2025-03-04'],
  ['<c s="2"><v>45720.5</v></c>', '2025-03-04T12:00:00'],
  ['<c s="5"><v>0.75</v></c>', '18:00:00'],
  ['<c s="3"><v>2.5</v></c>', '2.5'],
  ['<c s="4"><v>501</v></c>', '00501'],
  ['<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>', '0.3'],
  ['<c t="b"><v>1</v></c>', 'TRUE'],
  ['<c t="e"><v>#N/A</v></c>', '#N/A'],
  ['a_x000D_b', 'a\rb'],
])('the cell %s passes through as %j', async (cell, value) => {
  expect(await rowsOf([sheetOf(['Body', 'value'], ['Ada left.', cell])])).toEqual([
    { text: 'Ada left.', value, line: 2 },
  ]);
});

test('an old Mac workbook counts its days from 1904', async () => {
  const sheet = sheetOf(['body', 'day'], ['Ada left.', '<c s="1"><v>1</v></c>']);
  expect(await rowsOf([sheet], '<workbookPr date1904="1"/>')).toMatchObject([
    { day: '1904-01-02' },
  ]);
});

test('every sheet with the column is read, below its titles, and says its name', async () => {
  const sheets = [
    sheetOf(['Tickets'], [], ['id', 'body'], ['1', 'Ada left.'], []),
    sheetOf(['item', 'price'], ['loom', '9']),
    sheetOf(['id', 'body'], ['<c r="B2" t="s"><v>0</v></c>']),
  ];
  expect(await rowsOf(sheets)).toEqual([
    { sheet: 'Q1', id: '1', text: 'Ada left.', line: 4 },
    { sheet: 'Q3', id: '', text: 'Ada did pay.', line: 2 },
  ]);
});

test('without the column, the error lists those that there are', async () => {
  await expect(rowsOf([sheetOf(['item', 'price'], ['loom', '9'])])).rejects.toThrow(
    'no column "body" among "item", "price"',
  );
});
