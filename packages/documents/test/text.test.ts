import type { DocumentFormat } from '@semrole/documents';
import { misplaced, read, texts } from './support.js';

test.each([
  ['quoted', '> We refused because the\n> price rose.\n'],
  ['quoted twice', '>> We refused because the\r\n> > price rose.'],
  [
    'boxed in stars',
    '**************\n*  We refused because the  *\n*  price rose.             *\n**************\n',
  ],
  ['coloured', '\x1b[1;32mWe refused\x1b[0m because the\nprice \x1b[31mrose\x1b[m.\n'],
  ['boxed in hashes', '# We refused because the #\n# price rose.            #\n'],
  ['in a comment', '/*\n * We refused because the\n * price rose.\n */\n'],
])('lines that are %s join', async (_, source) => {
  const blocks = await read(source, 'text');
  expect(blocks.map(({ record }) => record.text)).toEqual(['We refused because the price rose.']);
  expect(misplaced(source, blocks)).toBe('');
});

test.each<[string, DocumentFormat, Buffer]>([
  ['UTF-16', 'text', Buffer.from('\ufeffRenée’s café', 'utf16le')],
  ['big-endian UTF-16', 'text', Buffer.from('\ufeffRenée’s café', 'utf16le').swap16()],
  ["Excel's Unicode text", 'tsv', Buffer.from('\ufeffid\ttext\r\n1\tRenée’s café\r\n', 'utf16le')],
  [
    'a page in Windows-1252',
    'html',
    Buffer.from('<meta charset="windows-1252">Renée\x92s café', 'latin1'),
  ],
])('%s says what its encoding is', async (_, format, bytes) => {
  expect(await texts(bytes, format)).toEqual(['Renée’s café']);
});

test('an encoding that is not declared is never guessed', async () => {
  const bytes = Buffer.from('Renée left.', 'latin1');
  await expect(read(bytes, 'text', { file: 'a.txt' })).rejects.toThrow(
    'a.txt: the file is not UTF-8 text',
  );
  expect(await read(bytes, 'text', { encoding: 'latin1' })).toMatchObject([
    { record: { text: 'Renée left.' } },
  ]);
});

const lastContext = async (source: string, format: DocumentFormat) => {
  const { date, author } = (await read(source, format)).at(-1)?.record.sourceContext ?? {};
  return { date: date?.slice(0, 10), author };
};

test.each<[DocumentFormat, string]>([
  [
    'text',
    'MEMO\n\nTo: All staff\nFrom: Ana Reyes\nDate: 4 March 2025\nSubject: The kiln\n\nI left.',
  ],
  ['text', 'The Kiln\n\nBy Ana Reyes\nMarch 4, 2025\n\nI left.'],
  ['text', 'Author: Ana Reyes\n\n3 March 2025\n\nI packed my bags.\n\n4 March 2025\n\nI left.'],
  ['markdown', '---\nauthor: Ana Reyes\ndate: 2025-03-04\n---\n\nI left.'],
  [
    'markdown',
    '| From | Ana Reyes |\n|-|-|\n| Date | 4 March 2025 |\n| Due | 9 May 2025 |\n\nI left.',
  ],
  [
    'html',
    '<meta name="author" content="Ana Reyes"><meta property="article:published_time" content="2025-03-04T23:00:00-08:00"><p>I left.',
  ],
  [
    'html',
    '<script type="application/ld+json">{"datePublished":"2025-03-04","author":{"name":"Ana Reyes"}}</script><p>I left.',
  ],
])('%s gives its date and author in %j', async (format, source) => {
  expect(await lastContext(source, format)).toEqual({ date: '2025-03-04', author: 'Ana Reyes' });
});

test.each([
  'We met on the bridge.\n\nDate: 4 March 2025\nFrom: Ana Reyes\n\nI left.',
  'Start date:\n\n4 March 2025\n\nI left.',
  'From: 1 March 2025\nDate: 03/04/2025\n\nI left.',
  '3 March 2025\n\nI packed my bags.\n\nTuesday\n\nI left.',
])('%j gives neither', async (source) => {
  expect(await lastContext(source, 'text')).toEqual({});
});
