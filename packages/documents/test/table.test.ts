import { expect, test } from '@jest/globals';
import { read, texts } from './support.js';

const TABLE = 'id,note,Body\n007,"two\nlines","Ada said ""no"",\nand left."\n8,,Bob sang.\n';
const rowsOf = async (content: string | string[], format: 'csv' | 'tsv' = 'csv') =>
  (await read(content, format, { textColumn: 'body' })).map(({ record }) => record);

test('a row is a record, on the line where its text starts, and its cells stay as written', async () => {
  expect(await read(TABLE, 'csv', { textColumn: 'body', file: 'a.csv' })).toEqual([
    {
      record: { id: '007', note: 'two\nlines', text: 'Ada said "no",\nand left.' },
      location: { file: 'a.csv', line: 3 },
      isProse: true,
    },
    {
      record: { id: '8', note: '', text: 'Bob sang.' },
      location: { file: 'a.csv', line: 5 },
      isProse: true,
    },
  ]);
});

test.each<[string, (table: string) => string | string[]]>([
  ['a BOM', (table) => `\ufeff${table}`],
  ['semicolons', (table) => table.replace(/,(?!\nand)/g, ';')],
  ['tabs', (table) => table.replace(/,(?!\nand)/g, '\t')],
  ['CRLF between rows', (table) => table.replace(/\n(?=\d|$)/g, '\r\n')],
  ['CR between rows', (table) => table.replace(/\n(?=\d|$)/g, '\r')],
  ['titles above', (table) => `sep=,\nTickets,,\n\n${table}`],
  ['empty rows', (table) => `${table.replace('\n8', '\n,,\n\n8')}\n\n`],
  ['a delimiter at the end of each line', (table) => table.replace(/\n(?=\d|$)/g, ',\n')],
  ['no final newline', (table) => table.trimEnd()],
  ['one character at a time', (table) => [...table.replace(/\n(?=\d|$)/g, '\r\n')]],
])('a table reads the same with %s', async (_, save) => {
  expect(await rowsOf(save(TABLE))).toEqual(await rowsOf(TABLE));
});

test('quotes in a table that does not quote are text', async () => {
  const lines = ['"Stop," he said.', '"Ada left.', 'Bob sang.', 'A 5" pipe burst.', '"Cy ran.'];
  const table = lines.map((line, index) => `${line}\t${index}\n`).join('');
  expect(await texts(`text\tn\n${table}`, 'tsv')).toEqual(lines);
});

test('a table of one column may have commas in it', async () => {
  expect(await texts('text\nAda left, and sang.\n"Bob, too."', 'csv')).toEqual([
    'Ada left, and sang.',
    'Bob, too.',
  ]);
});

test('no column is lost for its name', async () => {
  expect(await rowsOf(',text,tokens,a,a,body\n0,x,12,y,z,Hi')).toEqual([
    { column_1: '0', text_2: 'x', tokens_3: '12', a: 'y', a_5: 'z', text: 'Hi' },
  ]);
});

test('a row of other columns fails alone, and keeps its text', async () => {
  const [bad, good] = await read('id,text\n1,Ada left, and sang.\n2,Bob ran.', 'csv');
  expect(bad.record.text).toBe('1,Ada left, and sang.');
  expect(bad.failure?.message).toBe(
    'line 2: the header has 2 columns, and this row 3; put a cell that holds "," or a line break in quotes',
  );
  expect(good.record).toEqual({ id: '2', text: 'Bob ran.' });
});

test.each([
  ['id;kind;body\n1;text;Hi', '"id", "kind", "body"'],
  ['review\nAda left.', '"review"'],
  ['review\nAda left, and sang.', '"review"'],
])('without a text column, the error for %j lists the columns', async (table, columns) => {
  await expect(read(table, 'csv', { file: 'a.csv' })).rejects.toThrow(
    `a.csv:1: there is no column "text" among ${columns}; name the column that holds the text with \`textColumn\``,
  );
});

test.each<[string, 'csv' | 'tsv', string]>([
  ['a space after each comma', 'csv', 'id, text, who\n1, "Ada left, and sang.", Acme'],
  [
    'a title of two cells',
    'csv',
    'Tickets,,\nExported:,2024-01-02,\nid,who,text\n1,A,"Ada left, and sang."',
  ],
  ['a line break in a title', 'csv', '"ticket\nnumber",text\n1,"Ada left, and sang."'],
  ['bars in a title', 'csv', 'text,tags (a|b|c)\n"Ada left, and sang.",a'],
  ['commas in a title', 'tsv', 'text\tcity, state, zip\nAda left, and sang.\tLeeds'],
])('a table with %s is read', async (_, format, table) => {
  expect(await texts(table, format)).toEqual(['Ada left, and sang.']);
});

test('two stray quotes do not join their rows', async () => {
  expect(await texts('id\ttext\n2\t"Bob paid.\n3\tCy left."\n', 'tsv')).toEqual([
    '"Bob paid.',
    'Cy left."',
  ]);
});

test.each([
  ['<p>Ada <b>left</b>.</p><p>Bob sang.</p>', ['Ada left.', 'Bob sang.']],
  ['Ada didn&#39;t call <name>.', ["Ada didn't call <name>."]],
  ['If x < 3 call <name> or <b> now.', ['If x < 3 call <name> or <b> now.']],
])('the cell %j is read as %j', async (cell, prose) => {
  expect(await texts(`id,text\n1,${cell}`, 'csv')).toEqual(prose);
});

test('the column of ids is found in any letter case', async () => {
  expect(await rowsOf('ID,Body\n7,Hi')).toEqual([{ id: '7', text: 'Hi' }]);
  expect(await rowsOf('ID,id,Body\n7,8,Hi')).toEqual([{ ID: '7', id: '8', text: 'Hi' }]);
});
