import { execFileSync } from 'node:child_process';
import { chmodSync, linkSync, symlinkSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { openInput, type InputOptions } from '../src/input/open.js';
import type { Job } from '../src/job.js';
import { all, shelf, type Files } from './support.js';

const { path, save, relative } = shelf();
const CONLLU =
  '1\tAda\tAda\tPROPN\tNNP\t_\t2\tnsubj\t_\t_\n2\tran\trun\tVERB\tVBD\t_\t0\troot\t_\t_\n';
const PICTURE = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');

/** Saves the files, and reads the paths. A failure is given as its message. */
async function read(files: Files, names: string[], job: Partial<Job> = {}, options?: InputOptions) {
  save(files);
  const passed: string[] = [];
  const onPassed = (file: string) => passed.push(relative(file));
  const input = await openInput(names.map(path), { to: 'jsonl', ...job }, { onPassed, ...options });
  const located = await all(input.records);
  const found = located.map(({ record, failure }) =>
    relative(failure?.message ?? `${record.file}:${record.line} ${record.text}`),
  );
  return { found, passed: passed.sort(), input, records: located.map(({ record }) => record) };
}

describe('folders', () => {
  test('files of every kind are read, and pictures and programs only mentioned', async () => {
    const files = {
      'mixed/LICENSE': 'Flo agrees.',
      'mixed/Minutes 12.03': 'Gus spoke.',
      'mixed/README.md': '# Notes',
      'mixed/a.JSONL': '\n{"text":"Ada left."}',
      'mixed/deep/b.html.gz': gzipSync('<p>\nBob sang.'),
      'mixed/c.csv': 'Text\nCy paid.',
      'mixed/d.json': '[\n"Di ran."]',
      'mixed/license-deal.txt': 'Ed signed.',
      'mixed/.git/e.txt': 'Hidden.',
      'mixed/photo.png': PICTURE,
      'mixed/thumbnail': PICTURE,
      'mixed/run': '#!/bin/sh\n',
      'mixed/page_files/menu.js': 'open(menu)',
      'mixed/package.json': '{"name":"x"}',
      'mixed/sitemap.xml': '<urlset/>',
    };
    const { found, passed } = await read(files, ['mixed']);
    expect(found).toEqual([
      'mixed/LICENSE:1 Flo agrees.',
      'mixed/Minutes 12.03:1 Gus spoke.',
      'mixed/README.md:1 Notes',
      'mixed/a.JSONL:2 Ada left.',
      'mixed/c.csv:2 Cy paid.',
      'mixed/d.json:2 Di ran.',
      'mixed/deep/b.html.gz:2 Bob sang.',
      'mixed/license-deal.txt:1 Ed signed.',
    ]);
    expect(passed.join(' ').replaceAll('mixed/', '')).toBe(
      'package.json page_files/menu.js photo.png run sitemap.xml thumbnail',
    );
    execFileSync('tar', ['-czf', 'boxes.tgz', 'mixed'], { cwd: path('') });
    expect((await read({}, ['boxes.tgz'])).found.sort()).toEqual(
      found.map((line) => `boxes.tgz/${line}`),
    );
  });

  test('a file whose text would be missed fails, and the others are read', async () => {
    const files = {
      'unread/a.json': '{"text":"Ada paid.",}\n{"text":"Bob left."}',
      'unread/b.json': '[{"body":"Cy sang."},{"body":"Di ran."}]',
      'unread/c.csv': 'id,body\n1,Ed paid.',
      'unread/d.doc': PICTURE,
      'unread/e.memo': 'Flo wrote.',
      'unread/f.txt': 'Gus read.',
    };
    const unread: string[] = [];
    const { found } = await read(
      files,
      ['unread'],
      {},
      { onUnread: ({ code }) => unread.push(code) },
    );
    expect(found).toEqual([
      expect.stringMatching(/^unread.a.json:1: .* not valid JSON/),
      'unread/a.json:2 Bob left.',
      expect.stringMatching(/^unread.b.json:1: .*neither "text" nor "tokens"/),
      expect.stringMatching(/^unread.c.csv:1: .*"id", "body"/),
      expect.stringMatching(/^unread.d.doc: this kind of document cannot be read/),
      expect.stringMatching(/^unread.e.memo: it holds text/),
      'unread/f.txt:1 Gus read.',
    ]);
    expect(unread).toHaveLength(4);
  });

  // Nothing is shut to the superuser.
  (process.getuid?.() ? test : test.skip)('a subfolder that is shut fails alone', async () => {
    save({ 'part/shut/a.txt': 'Ada left.', 'part/z.txt': 'Bob sang.' });
    chmodSync(path('part/shut'), 0);
    const { found } = await read({}, ['part']).finally(() => chmodSync(path('part/shut'), 0o700));
    expect(found).toEqual([
      expect.stringMatching(/^part.shut: it may not be read/),
      'part/z.txt:1 Bob sang.',
    ]);
  });

  test('an archive in a folder is read', async () => {
    save({ 'packed/a.txt': 'Ada left.', 'outer/b.txt': 'Bob sang.' });
    execFileSync('tar', ['-cf', 'outer/a.tar', 'packed'], { cwd: path('') });
    expect((await read({}, ['outer'])).found).toEqual([
      'outer/a.tar/packed/a.txt:1 Ada left.',
      'outer/b.txt:1 Bob sang.',
    ]);
  });

  test("a corpus's notes and plain copy are not taken for documents", async () => {
    const files = { 'ud/en.conllu': CONLLU, 'ud/en.txt': 'Ada ran', 'ud/README.md': 'Notes.' };
    expect(await read(files, ['ud'])).toMatchObject({
      found: ['ud/en.conllu:1 Ada ran'],
      passed: ['ud/README.md', 'ud/en.txt'],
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
    await expect(read({ 'none/a.png': PICTURE }, ['none'])).rejects.toThrow(
      /no file can be read .*a.png/,
    );
  });

  test('the output is never an input, under any name, and nor is a draft', async () => {
    save({ 'again/out.jsonl': '{"text":"Old."}' });
    linkSync(path('again/out.jsonl'), path('again/twin.jsonl'));
    symlinkSync(path('again'), path('again/loop'));
    const files = { 'again/a.txt': 'New.', 'again/out.jsonl.12.partial': '{"text":"Older."}' };
    expect(
      await read(files, ['again'], {}, { outputs: [path('again/loop/out.jsonl')] }),
    ).toMatchObject({
      found: ['again/a.txt:1 New.'],
      passed: [],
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
    const opening = openInput([path('b.txt'), path('absent')], { to: 'jsonl' });
    await expect(opening).rejects.toThrow('no such file');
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

  const textsOf = async (bytes: Uint8Array, encoding?: string) =>
    (await read({ [name]: bytes }, [name], { encoding })).records.map(({ text }) => text);

  test('is read as its byte order mark says', async () => {
    for (const bytes of [utf16, Buffer.from(utf16).swap16(), Buffer.from(`\ufeff${content}`)]) {
      expect(await textsOf(bytes)).toEqual(['Zoë paid “€5”.']);
    }
  });

  test('in windows-1252 gets one message, and is read once that is named', async () => {
    const bytes = Buffer.from(western, 'latin1');
    const messages = await read({ [name]: bytes }, [name]).then(
      ({ found }) => found,
      (error) => [error.message],
    );
    expect(messages).toEqual([expect.stringMatching(/not UTF-8 text.*`encoding`.*windows-1252/)]);
    expect(await textsOf(bytes, 'windows-1252')).toEqual(['Zoë paid “€5”.']);
  });
});

test('an unknown encoding is refused', async () => {
  await expect(read({ 'a.txt': 'Hi' }, ['a.txt'], { encoding: 'ansi' })).rejects.toThrow(
    'the encoding "ansi" is unknown',
  );
});

test.each([
  ['RTF', '{\\rtf1\\ansi Ada left.}'],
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

describe("the user's own columns", () => {
  test('an `offset` is kept under another name, unless semrole surely gave it', async () => {
    const lines = '{"text":"Hi","offset":5000}\n{"text":"Hi","file":"a.txt","line":1,"offset":7}';
    const labelled = '{"tokens":["Hi"],"offset":3,"propositions":[]}';
    const { records } = await read(
      { 'at.jsonl': lines, 'ours.jsonl': labelled },
      ['at.jsonl', 'ours.jsonl'],
      { to: 'csv' },
    );
    expect(records.map((record) => [record.offset, Reflect.get(record, 'input_offset')])).toEqual([
      [undefined, 5000],
      [7, 7],
      [3, undefined],
    ]);
    expect((await read({}, ['at.jsonl'])).records).toMatchObject([{ offset: 5000 }, { offset: 7 }]);
  });

  test('`keepColumns` chooses among them in any letter case', async () => {
    const { records } = await read(
      { 'wide.csv': 'id,Who,page source,when,text\n7,Ada,<p>,2024-03-11,Hi' },
      ['wide.csv'],
      { to: 'csv', keepColumns: ['who'], dateColumn: 'when' },
    );
    expect(Object.keys(records[0])).toEqual(['id', 'file', 'line', 'Who', 'when', 'text']);
  });

  test.each([{ keepColumns: ['whom'] }, { dateColumn: 'whom' }])(
    '%j is refused: in a table at once, and else at the end',
    async (job) => {
      save({ 'who.csv': 'who,text\nAda,Hi', 'who.jsonl': '{"text":"Hi","who":"Ada"}' });
      const open = async (name: string) =>
        (await openInput([path(name)], { to: 'csv', ...job })).records;
      const refusal = /no column "whom".*there is who/;
      await expect((await open('who.csv'))[Symbol.asyncIterator]().next()).rejects.toThrow(refusal);
      await expect(all(await open('who.jsonl'))).rejects.toThrow(refusal);
      const late = { 'whom.jsonl': '{"text":"Hi"}\n{"text":"Hi","Whom":"2024-03-11"}' };
      expect((await read(late, ['whom.jsonl'], { to: 'csv', ...job })).records).toHaveLength(2);
    },
  );

  test('an output that would be absurdly larger than its input is refused', async () => {
    const row = { raw: 'x'.repeat(1e6), who: 'Ada', text: 'Bees swarm. '.repeat(2000) };
    await expect(
      read({ 'huge.jsonl': JSON.stringify(row) }, ['huge.jsonl'], { to: 'csv' }),
    ).rejects.toThrow(/huge.jsonl:1: every sentence repeats the column "raw".*`keepColumns`/);
    for (const job of [{ to: 'csv', keepColumns: ['who'] }, { to: 'jsonl' }] as const) {
      expect((await read({}, ['huge.jsonl'], job)).records).toHaveLength(1);
    }
  });

  test('only tables and records can bring one late', async () => {
    const files = { 'kinds/a.txt': 'Hi', 'kinds/b.md': 'Hi', 'late.txt': '{"text":"Hi"}' };
    expect((await read(files, ['kinds'])).input.mayAddColumns()).toBe(false);
    expect((await read({}, ['late.txt'])).input.mayAddColumns()).toBe(true);
    expect((await read({ 'kinds/c.csv': 'text\nHi' }, ['kinds'])).input.mayAddColumns()).toBe(true);
    expect((await read({}, ['kinds/c.csv'])).input.mayAddColumns()).toBe(false);
    const nameless = { 'bare/a.txt': 'Hi', 'bare/export': '{"text":"Hi"}' };
    save(nameless);
    expect((await openInput([path('bare')], { to: 'csv' })).mayAddColumns()).toBe(true);
  });
});
