import { execFileSync } from 'node:child_process';
import { linkSync, symlinkSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import type { LocatedRecord } from '@semrole/core';
import { Faults } from '../src/files/faults.js';
import { openInput, type InputOptions } from '../src/input/open.js';
import { workbench } from './support/workbench.js';

const { path, write } = workbench();
const relative = (text: string) => text.replaceAll(`${path('')}/`, '');
const CONLLU =
  '1\tAda\tAda\tPROPN\tNNP\t_\t2\tnsubj\t_\t_\n2\tran\trun\tVERB\tVBD\t_\t0\troot\t_\t_\n';

afterEach(() => void jest.restoreAllMocks());

/** Saves the files, and reads the paths in this process. */
async function read(
  files: Record<string, string | Uint8Array>,
  names: string[],
  options: InputOptions = {},
) {
  for (const [name, content] of Object.entries(files)) write(name, content);
  const warnings: string[] = [];
  jest.spyOn(process.stderr, 'write').mockImplementation((text) => {
    return warnings.push(relative(String(text).replace(/^.*?warning:\S* |\n/g, ''))) > 0;
  });
  const located: LocatedRecord[] = [];
  const input = await openInput(names.map(path), { placesAll: true, ...options }, new Faults());
  for await (const each of input.records) located.push(each);
  const found = located.map(({ record, failure }) =>
    relative(failure?.message ?? `${record.file}:${record.line} ${record.text}`),
  );
  return { found, warnings, records: located.map(({ record }) => record) };
}

describe('folders', () => {
  test('files of every kind are read, and the others named in one warning', async () => {
    const files = {
      'mixed/README.md': '# Notes',
      'mixed/a.JSONL': '\n{"text":"Ada left."}',
      'mixed/deep/b.html.gz': gzipSync('<p>\nBob sang.'),
      'mixed/c.csv': 'Text\nCy paid.',
      'mixed/d.json': '[\n"Di ran."]',
      'mixed/license-deal.txt': 'Ed signed.',
      'mixed/.git/e.txt': 'Hidden.',
      'mixed/photo.png': '',
      'mixed/package.json': '{"name":"x"}',
      'mixed/prices.csv': 'item,price\nloom,9',
      'mixed/scan.txt': '%PDF-1.4\n',
      'mixed/sitemap.xml': '<urlset/>',
    };
    const { found, warnings } = await read(files, ['mixed']);
    expect(found).toEqual([
      'mixed/README.md:1 Notes',
      'mixed/a.JSONL:2 Ada left.',
      'mixed/c.csv:2 Cy paid.',
      'mixed/d.json:2 Di ran.',
      'mixed/deep/b.html.gz:2 Bob sang.',
      'mixed/license-deal.txt:1 Ed signed.',
    ]);
    expect(warnings).toHaveLength(1);
    expect(warnings[0]).toMatch(
      /^5 files not read: .*package.json.*prices.csv \(.*"item", "price".*--text-column.*scan.txt \(this is a PDF.*sitemap.xml.*photo.png$/,
    );
    execFileSync('tar', ['-czf', 'mixed.tgz', 'mixed'], { cwd: path('') });
    expect((await read({}, ['mixed.tgz'])).found.sort()).toEqual(
      found.map((line) => `mixed.tgz/${line}`),
    );
  });

  test("a corpus's notes and plain copy are not taken for documents", async () => {
    const files = { 'ud/en.conllu': CONLLU, 'ud/en.txt': 'Ada ran', 'ud/README.md': 'Notes.' };
    expect(await read(files, ['ud'])).toMatchObject({
      found: ['ud/en.conllu:1 Ada ran'],
      warnings: ['2 files not read: ud/README.md, ud/en.txt'],
    });
  });

  test('one annotated file among documents does not make them a corpus', async () => {
    const files = { 'few/a.conllu': CONLLU, 'few/b.md': 'Bob sang.', 'few/README.md': 'Notes.' };
    expect((await read(files, ['few'])).found).toHaveLength(3);
  });

  test('a named format picks its files, or else takes all', async () => {
    const files = { 'some/a.md': '*Ada*', 'some/b.log': '<b>Bob</b>' };
    expect((await read(files, ['some'], { from: 'markdown' })).found).toEqual(['some/a.md:1 Ada']);
    expect((await read(files, ['some'], { from: 'html' })).found).toEqual([
      'some/a.md:1 *Ada*',
      'some/b.log:1 Bob',
    ]);
  });

  test('with nothing to read, the run fails and names the files', async () => {
    await expect(read({ 'none/a.pdf': '' }, ['none'])).rejects.toThrow(
      /no file can be read: .*a.pdf/,
    );
  });

  test('the output is never an input, under any name, and nor is a draft', async () => {
    write('again/out.jsonl', '{"text":"Old."}');
    linkSync(path('again/out.jsonl'), path('again/twin.jsonl'));
    symlinkSync(path('again'), path('again/loop'));
    const files = { 'again/a.txt': 'New.', 'again/out.jsonl.12.partial': '{"text":"Older."}' };
    expect(await read(files, ['again'], { output: path('again/loop/out.jsonl') })).toMatchObject({
      found: ['again/a.txt:1 New.'],
      warnings: [],
    });
  });
});

describe('several paths', () => {
  const files = { 'b.txt': 'Bob sang.', 'a.tsv': CONLLU, 'bad.md': Buffer.from('Zoë', 'latin1') };

  test('are read in their order, past one that cannot be', async () => {
    expect((await read(files, ['b.txt', 'bad.md', 'a.tsv'])).found).toEqual([
      'b.txt:1 Bob sang.',
      expect.stringMatching(/^bad.md: the file is not UTF-8 text/),
      'a.tsv:1 Ada ran',
    ]);
  });

  test('a mistyped one is refused before any is read', async () => {
    const input = await openInput([path('b.txt'), path('absent')], {}, new Faults());
    await expect(input.records[Symbol.asyncIterator]().next()).rejects.toThrow('no such file');
  });
});

test('a `file` and a `line` of its own come back as given', async () => {
  const files = {
    'own.jsonl': '{"text":"Hi","file":null,"line":"7a"}',
    'own.csv': 'line,text\nRed,Hi',
  };
  expect((await read(files, Object.keys(files))).found).toEqual(['null:7a Hi', 'own.csv:Red Hi']);
});

describe.each([
  ['txt', 'Zoë paid “€5”.\r\n'],
  ['md', '*Zoë* paid “€5”.\r\n'],
  ['csv', 'text\r\nZoë paid “€5”.\r\n'],
  ['jsonl', '{"text":"Zoë paid “€5”."}\r\n'],
])('a .%s file', (ending, content) => {
  const name = `saved.${ending}`;
  const utf16 = Buffer.from(`\ufeff${content}`, 'utf16le');
  const western = content.replace('“€', '\x93\x80').replace('”', '\x94');

  test.each([
    ['utf-16le', utf16, /UTF-16 text; give utf-16le as `encoding`/],
    ['utf-16be', Buffer.from(utf16).swap16(), /UTF-16 text; give utf-16be as `encoding`/],
    ['windows-1252', Buffer.from(western, 'latin1'), /not UTF-8 text.*`encoding`.*windows-1252/],
  ])('in %s gets one message, and is read once that is named', async (encoding, bytes, cause) => {
    const messages = await read({ [name]: bytes }, [name]).then(
      ({ found }) => found,
      (error) => [error.message],
    );
    expect(messages).toEqual([expect.stringMatching(cause)]);
    const { records } = await read({}, [name], { encoding });
    expect(records.map(({ text }) => text)).toEqual(['Zoë paid “€5”.']);
  });
});

test('an unknown encoding is refused', async () => {
  await expect(read({ 'a.txt': 'Hi' }, ['a.txt'], { encoding: 'ansi' })).rejects.toThrow(
    'the encoding "ansi" is unknown',
  );
});

/** The header of a zip archive's first member, which is all that tells a Word file. */
function zipOf(name: string, content: string) {
  const header = Buffer.alloc(30);
  header.write('PK\x03\x04\x14');
  for (const at of [18, 22]) header.writeUInt32LE(content.length, at);
  header.writeUInt16LE(name.length, 26);
  return Buffer.concat([header, Buffer.from(name + content)]);
}

const WORD_TYPES =
  '<Override ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>';

test.each([
  ['PDF', '%PDF-1.4\n1 0 obj\n'],
  ['RTF', '{\\rtf1\\ansi Ada left.}'],
  ['DOCX', zipOf('[Content_Types].xml', WORD_TYPES)],
  ['GZ', gzipSync('Ada left.')],
])('a %s file is named for what it is', async (kind, content) => {
  await expect(read({ kind: content }, ['kind'])).rejects.toThrow(`this is a ${kind} file`);
});

test.each([
  'BMW sold cars.',
  'GIFs amuse Ada.',
  '% of sales rose.',
  '[1] Ada left.',
  '{Ada} left.',
])('%j is prose', async (text) => {
  expect((await read({ prose: text }, ['prose'])).found).toEqual([`prose:1 ${text}`]);
});
