import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { SemroleError, type SentenceRecord } from '@semrole/core';
import { scratchFolder } from '../../../test/support/workspace.js';
import { checkDestination } from '../src/files/destination.js';
import { writeOutput } from '../src/files/output.js';
import { checkWriting, formatOfOutput, offsetsOf } from '../src/output/formats.js';
import { textOf } from '../src/output/text.js';
import { createOutputWriter, jsonArrayWriter } from '../src/output/writers.js';
import { SALES } from './support/corpora.js';

const folder = scratchFolder();
const located = (record: SentenceRecord, line = 1) => ({ record, location: { line } });

async function piecesOf(text: AsyncIterable<string>) {
  const pieces = [];
  for await (const piece of text) pieces.push(piece);
  return pieces;
}

test.each([
  ['out.csv', 'csv'],
  ['OUT.TSV.GZ', 'tsv'],
  ['page.htm', 'html'],
  ['csv/out.conllu', 'conllu'],
  ['out.csv.bak', undefined],
])('the name %s asks for %s', (name, format) => {
  expect(formatOfOutput(name)).toBe(format);
});

test('an option that the format would pass over is refused', () => {
  expect(() => checkWriting({ to: 'jsonl', lemma: ['sell'] })).toThrow('jsonl holds sentences');
  expect(() => checkWriting({ to: 'events', rows: 'roles' })).toThrow('events has no rows');
  expect(() => checkWriting({ to: 'allennlp', scheme: 'framenet' })).toThrow("PropBank's roles");
  expect(() => checkWriting({ to: 'tsv', rows: 'roles', minConfidence: 0 })).not.toThrow();
});

test('views and corpus formats get the offsets that their writers slice by', () => {
  const formats = ['jsonl', 'events', 'csv', 'html', 'pretty', 'framenet'] as const;
  expect(formats.filter((to) => offsetsOf({ to, offsets: 'bytes' }))).toEqual(formats.slice(0, 3));
});

test('a record that no string can hold fails alone', async () => {
  const failures: SemroleError[] = [];
  const writer = jsonArrayWriter(({ record }) =>
    record.id === 'huge' && record.propositions ? ' '.repeat(2 ** 30) : JSON.stringify(record),
  );
  const batch = [located({ ...SALES[0], id: 'huge' }, 4), located(SALES[1], 5)];
  const pieces = await piecesOf(textOf([batch], writer, (failure) => failures.push(failure)));
  expect(JSON.parse(pieces.join(''))).toMatchObject([
    { id: 'huge', error: { code: 'LIMIT_EXCEEDED', line: 4 } },
    SALES[1],
  ]);
  expect(failures).toHaveLength(1);
});

test.each(['events', 'csv'] as const)('%s does not repeat a huge field without end', async (to) => {
  const propositions = Array(500).fill(SALES[0].propositions?.[0]);
  const batch = [{ ...SALES[0], propositions, blob: 'x'.repeat(8e6) }, SALES[1]].map(located);
  const codes: string[] = [];
  const writer = await createOutputWriter({ to });
  const text = (await piecesOf(textOf([batch], writer, ({ code }) => codes.push(code)))).join('');
  expect(codes).toEqual(['LIMIT_EXCEEDED']);
  expect(text).toContain('the leeks');
  expect(text.length).toBeLessThan(2000);
});

test('a batch of long records is given in parts', async () => {
  const batch = Array(3).fill(located({ text: 'a'.repeat(2 ** 20) }));
  const pieces = await piecesOf(textOf([batch], await createOutputWriter({ to: 'jsonl' })));
  expect(pieces.filter(Boolean)).toHaveLength(3);
});

test.each(['late.csv', 'late.csv.gz'])(
  '%s gets a column for a field that comes late',
  async (name) => {
    const path = join(folder, name);
    const records = [
      { ...SALES[0], who: 'Zoë 🦊' },
      { ...SALES[1], ticket: 7 },
    ];
    const batches = records.map((record) => [located(record)]);
    const writer = await createOutputWriter(
      { to: 'csv' },
      { lookAhead: 0, onLateField: () => true },
    );
    await writeOutput(textOf(batches, writer), checkDestination(path, []), writer.widen);
    const atOnce = await piecesOf(textOf(batches, await createOutputWriter({ to: 'csv' })));
    const bytes = readFileSync(path);
    expect((name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString()).toBe(atOnce.join(''));
    expect(atOnce.join('')).toContain(',sentence,who,ticket\r\n');
  },
);
