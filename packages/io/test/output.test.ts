import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { SemroleError, type SentenceRecord } from '@semrole/core';
import { SALES } from '../../cli/test/support/corpora.js';
import { checkJob, offsetsOf } from '../src/job.js';
import { checkDestination, unwritable } from '../src/output/destination.js';
import { formatOfOutput } from '../src/output/formats.js';
import { outputOf, textOf } from '../src/output/text.js';
import { writeFile } from '../src/output/write-file.js';
import { all, shelf } from './support.js';

const { path, save } = shelf();
const located = (record: SentenceRecord, line = 1) => ({ record, location: { line } });

test.each([
  ['out.csv', 'csv'],
  ['OUT.TSV.GZ', 'tsv'],
  ['page.htm', 'html'],
  ['csv/out.conllu', 'conllu'],
  ['out.csv.bak', undefined],
])('the name %s asks for %s', (name, format) => {
  expect(formatOfOutput(name)).toBe(format);
});

test('an option that the format would pass over is refused', async () => {
  await expect(checkJob({ to: 'jsonl', lemma: ['sell'] })).rejects.toThrow('jsonl holds sentences');
  await expect(checkJob({ to: 'events', rows: 'roles' })).rejects.toThrow('events has no rows');
  await expect(checkJob({ to: 'allennlp', scheme: 'framenet' })).rejects.toThrow(
    "PropBank's roles",
  );
  await expect(checkJob({ to: 'csv', date: '03/04/2021' })).rejects.toThrow('year-month-day');
  await expect(checkJob({ to: 'tsv', rows: 'roles', minConfidence: 0 })).resolves.toBeUndefined();
});

test('views and corpus formats get the offsets that their writers slice by', () => {
  const formats = ['jsonl', 'events', 'csv', 'html', 'pretty', 'framenet'] as const;
  expect(formats.filter((to) => offsetsOf({ to, offsets: 'bytes' }))).toEqual(formats.slice(0, 3));
});

test('a record that no string can hold fails alone', async () => {
  const failures: SemroleError[] = [];
  const write = ({ record }: { record: SentenceRecord }) =>
    record.id === 'huge' && record.propositions
      ? ' '.repeat(2 ** 30)
      : `${JSON.stringify(record)},`;
  const batch = [located({ ...SALES[0], id: 'huge' }, 4), located(SALES[1], 5)];
  const writer = { head: '[', write, end: () => '0]' };
  const pieces = await all(textOf([batch], writer, (failure) => failures.push(failure)));
  expect(JSON.parse(pieces.join(''))).toMatchObject([
    { id: 'huge', error: { code: 'LIMIT_EXCEEDED', line: 4 } },
    SALES[1],
    0,
  ]);
  expect(failures).toHaveLength(1);
});

test.each(['events', 'csv'] as const)('%s does not repeat a huge field without end', async (to) => {
  const propositions = Array(500).fill(SALES[0].propositions?.[0]);
  const batch = [{ ...SALES[0], propositions, blob: 'x'.repeat(8e6) }, SALES[1]].map(located);
  const codes: string[] = [];
  const onFailure = ({ code }: SemroleError) => codes.push(code);
  const text = (await all(outputOf([batch], { to }, { onFailure }))).join('');
  expect(codes).toEqual(['LIMIT_EXCEEDED']);
  expect(text).toContain('the leeks');
  expect(text.length).toBeLessThan(2000);
});

test('a batch of long records is given in parts', async () => {
  const batch = Array(3).fill(located({ text: 'a'.repeat(2 ** 20) }));
  expect((await all(outputOf([batch], { to: 'jsonl' }))).filter(Boolean)).toHaveLength(3);
});

test.each(['csv', 'tsv'] as const)(
  'a long %s table has a column that only its last row brings',
  async (to) => {
    const early = { ...SALES[0], who: `Zoë, "🦊" ${'é'.repeat(1e5)}` };
    const records = [...Array(30).fill(early), { ...SALES[1], ticket: 7 }];
    const batches = records.map((record) => [located(record)]);
    const waitingFolder = path('');
    const table = (await all(outputOf(batches, { to }, { waitingFolder }))).join('');
    const lines = table.replaceAll('\t', ',').trimEnd().split(/\r?\n/);
    expect(lines[0]).toMatch(/,sentence,who,ticket$/);
    expect(lines.slice(1, -1).map((line) => line.slice(-1e5 - 9))).toEqual(
      Array(30).fill(`""🦊"" ${'é'.repeat(1e5)}",`),
    );
    expect(lines.at(-1)).toMatch(/,,7$/);
    expect(readdirSync(waitingFolder)).toEqual([]);
  },
);

test('a table that can gain no column is written as its rows come', async () => {
  let given = 0;
  function* batches() {
    for (const record of SALES) yield (given++, [located(record)]);
  }
  const table = outputOf(batches(), { to: 'csv' }, { mayAddColumns: () => false });
  expect([(await table.next()).value, given]).toEqual([expect.stringContaining('the onions'), 1]);
});

test('rows keep the types of their cells, and end with the columns', async () => {
  const batch = [located({ ...SALES[0], amount: -12.5, note: '=1+1' } as SentenceRecord)];
  const lines = (await all(outputOf([batch], { to: 'rows' }))).join('').trim().split('\n');
  const [row, columns] = lines.map((line) => JSON.parse(line));
  expect(row).toMatchObject({ lemma: 'sell', negated: false, amount: -12.5, note: '=1+1' });
  const [header] = (await all(outputOf([batch], { to: 'csv' }))).join('').trim().split('\r\n');
  expect(columns).toEqual(header.split(','));
});

test('a file keeps its permissions, and is compressed if its name says so', async () => {
  save({ 'private/a.txt.gz': 'earlier' });
  chmodSync(path('private/a.txt.gz'), 0o600);
  await writeFile(['Zoë ', 'left.'], await checkDestination(path('private/a.txt.gz'), []));
  expect(gunzipSync(readFileSync(path('private/a.txt.gz'))).toString()).toBe('Zoë left.');
  expect(statSync(path('private/a.txt.gz')).mode & 0o777).toBe(0o600);
});

test.each(['a.txt', 'a.txt.gz'])(
  'content that fails leaves %s as it was, and no draft',
  async (name) => {
    const file = `failing-${name}/${name}`;
    save({ [file]: 'earlier' });
    async function* content() {
      yield 'half';
      throw new Error('broken');
    }
    await expect(writeFile(content(), await checkDestination(path(file), []))).rejects.toThrow(
      'broken',
    );
    expect(readdirSync(path(`failing-${name}`))).toEqual([name]);
    expect(readFileSync(path(file), 'utf8')).toBe('earlier');
  },
);

test('a full disk is named as the cause, with its own remedy', () => {
  expect(unwritable({ errno: -28, code: 'ENOSPC' }, 'out.csv')).toMatchObject({
    message: expect.stringMatching(/no space left on device\); free some room/),
  });
});
