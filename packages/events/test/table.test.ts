import { describe, expect, test } from '@jest/globals';
import { ExactNumber, parseRecord, type SentenceRecord } from '@semrole/core';
import Papa from 'papaparse';
import { proposition } from '../../../test/support/sentences.js';
import { createTableWriter, type TableOptions } from '../src/index.js';

const HEADER =
  'file,line,page,id,lemma,frame,factuality,negated,modal,said_by,arg0,arg0_name,arg1,arg1_name,arg2,arg3,arg4,time,place,manner,cause,purpose,other,event_date,confidence,event_id,parent_event,sentence';

const SALE = "it wo n't be sold by Ada to Bob in May , today , twice";
const sale = (own: object = {}): SentenceRecord => ({
  ...parseRecord({
    tokens: SALE.split(' '),
    propositions: [
      proposition(
        'sell.01',
        4,
        'ARG1:0-1 ARGM-MOD:1-2 ARGM-NEG:2-3 ARG0:5-7 ARG2:7-9 ARGM-TMP:9-11 ARGM-TMP:12-13 ARGM-EXT:14-15',
      ),
    ],
  }),
  ...own,
});
const framed = parseRecord({
  tokens: 'Ada sold it in May'.split(' '),
  propositions: [proposition('Commerce_sell', 1, 'Seller:0-1 Time:3-5')],
});

function tableOf(records: SentenceRecord[], options?: TableOptions): string {
  const writer = createTableWriter(options);
  return records.map((record) => writer.write(record)).join('') + writer.end();
}

function rowsOf(table: string, delimiter = ','): Record<string, string>[] {
  const { data, errors } = Papa.parse(table, { header: true, delimiter, skipEmptyLines: true });
  expect(errors).toEqual([]);
  return data;
}

describe('rows', () => {
  test('one an event, where only arg0 and arg1 lose their marker', () => {
    expect(tableOf([sale({ file: 'a.txt', line: 2 })])).toBe(
      `\ufeff${HEADER}\r\n` +
        `a.txt,2,,,sold,sell.01,future,true,will,,Ada,Ada,it,,to Bob,,,"in May; today",,,,,ARGM-EXT: twice,,,14,,"${SALE}"\r\n`,
    );
  });

  test('a table without events still has its header', () => {
    expect(tableOf([{ text: '' }], { byteOrderMark: false })).toBe(`${HEADER}\r\n`);
  });

  test('FrameNet has one a role, unless events are asked for', () => {
    expect(rowsOf(tableOf([{ text: '' }, framed]))).toMatchObject([
      { frame: 'Commerce_sell', role: 'Seller', text: 'Ada', marker: '', start: '0', end: '3' },
      { predicate: 'sold', role: 'Time', text: 'May', marker: 'in', start: '15', end: '18' },
    ]);
    for (const options of [{ rows: 'events' }, { scheme: 'both' }] as const) {
      expect(rowsOf(tableOf([framed], options))).toMatchObject([
        { time: 'in May', other: 'Seller: Ada' },
      ]);
    }
  });

  test('takes the filters, and checks its options', () => {
    expect(rowsOf(tableOf([sale(), framed], { frame: 'sell.01' }))).toHaveLength(1);
    expect(() => createTableWriter({ rows: 'role' as 'roles' })).toThrow(
      'rows is "role"; use one of events, roles',
    );
  });
});

describe.each([
  ['csv', ','],
  ['tsv', '\t'],
] as const)('cells of %s', (format, delimiter) => {
  const cellFor = (note: unknown) =>
    rowsOf(tableOf([sale({ note })], { format }), delimiter)[0].note;

  test.each(['a,b;c', 'a\tb', '"quoted" twice "', 'two\r\nlines\n', ' Zoë 🦊 ', 'a=b'])(
    '%j comes back',
    (text) => {
      expect(cellFor(text)).toBe(text);
    },
  );

  test.each(['=1+1', '+44 20', '-2+3', '@ada', '\t=1', '\r=1', ' =1', '＝1'])(
    '%j stays text',
    (text) => {
      expect(cellFor(text)).toBe(`'${text}`);
    },
  );

  test('numbers stay numbers, and the rest is JSON', () => {
    const id = new ExactNumber('1234567890123456789');
    expect([-5, id, false, null, { ids: [id] }].map(cellFor)).toEqual([
      '-5',
      `${id}`,
      'false',
      '',
      `{"ids":[${id}]}`,
    ]);
  });

  test('a column that comes late can be let in, however the text is cut', () => {
    const records = [
      sale({ note: 'a,\t"b"\r\nc' }),
      sale({ owner: 'Bob' }),
      sale({ '=due': 'May' }),
    ];
    for (const size of [1, 7, 10_000]) {
      const writer = createTableWriter({ format, lookAhead: 0, onLateField: () => true });
      const draft = records.map((record) => writer.write(record)).join('') + writer.end();
      const pieces = draft.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [];
      expect(pieces.map(writer.widen() ?? String).join('')).toBe(tableOf(records, { format }));
    }
  });
});

test('a row of TSV is one line', () => {
  const record = parseRecord({
    ...framed,
    text: 'Ada\tsold it\r\nin May',
    tokens: framed.tokens.map(({ text }) => text),
  });
  const [, { sentence, start, end }] = rowsOf(tableOf([record], { format: 'tsv' }), '\t');
  expect([sentence, sentence.slice(+start, +end)]).toEqual(['Ada sold it  in May', 'May']);
});

describe('own columns', () => {
  test('are those of all the records that the header waited for', () => {
    const rows = rowsOf(
      tableOf([sale(), sale({ owner: 'Bob' }), sale({ due: 'May', owner: 'Cy' })]),
    );
    expect(rows.map(({ owner, due }) => [owner, due])).toEqual([
      ['', ''],
      ['Bob', ''],
      ['Cy', 'May'],
    ]);
  });

  test('get names that differ in more than case', () => {
    const [header] = tableOf([sale({ Time: 1, ID: 2, note: 3, Note: 4, '': 5, '=x': 6 })]).split(
      '\r\n',
    );
    expect(header).toBe(`\ufeff${HEADER},input_Time,input_ID,note,input_Note,input_,'=x`);
  });

  test('are never left out in silence', () => {
    const records = [sale(), sale({ owner: 'Bob', line: 9 }), sale({ owner: 'Cy' })];
    expect(() => tableOf(records, { lookAhead: 0 })).toThrow(
      'line 9: the field "owner" first shows after',
    );
    const told: string[] = [];
    const table = tableOf(records, { lookAhead: 0, onLateField: (field) => told.push(field) });
    expect([told, rowsOf(table).length, table.includes('owner')]).toEqual([['owner'], 3, false]);
  });
});

test('rows wait no longer than the look-ahead', () => {
  const writer = createTableWriter({ lookAhead: 200 });
  const written = Array.from({ length: 3 }, () => writer.write(sale()).split('\n').length - 1);
  expect([...written, writer.end()]).toEqual([0, 3, 1, '']);
});
