import { EventEmitter, once } from 'node:events';
import { afterAll, expect, test } from '@jest/globals';
import { parseLines, workbench } from '../../cli/test/support/workbench.js';

const bench = workbench({
  'docs/a.txt': 'Ada sold Bob a loom.',
  'docs/b.csv': 'id,body\n1,Hi',
  'docs/c.png': '\0',
  'docs/d.jsonl': '{"text":"Cy left. Di stayed.","stars":4}',
  'long.txt': 'Bees swarm in May. '.repeat(800),
});
const { child, ended } = bench.start('pipe --model english-fast --workers 1');
afterAll(async () => {
  child.stdin.end();
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

type Message = { id: unknown; bytes?: number; body?: string; [field: string]: unknown };
const messages: Message[] = [];
const arrivals = new EventEmitter();
let unread = Buffer.alloc(0);
child.stdout.on('data', (text: string) => {
  unread = Buffer.concat([unread, Buffer.from(text)]);
  for (let start; (start = unread.indexOf('\n') + 1) > 0;) {
    const header: Message = JSON.parse(unread.subarray(0, start).toString());
    const end = start + (header.bytes ?? 0);
    if (unread.length < end) break;
    messages.push({ ...header, body: unread.subarray(start, end).toString() });
    unread = unread.subarray(end);
  }
  arrivals.emit('message');
});

const send = (request: object) => child.stdin.write(`${JSON.stringify(request)}\n`);
const repliesTo = (id: unknown) => messages.filter((message) => message.id === id);
const isLast = ({ bytes, progress, warning }: Message) => !(bytes ?? progress ?? warning);

async function until(id: unknown, isWanted: (message: Message) => unknown = isLast) {
  while (!repliesTo(id).some(isWanted)) await once(arrivals, 'message');
  return repliesTo(id);
}

async function ask(request: { id: unknown; [field: string]: unknown }) {
  send(request);
  const replies = await until(request.id);
  return { replies, text: replies.map(({ body }) => body).join('') };
}

test("the rows of a folder have the command's columns, and what is not read is told", async () => {
  const { replies, text } = await ask({ id: 1, query: 'to=rows', paths: ['docs'] });
  const { stdout: table } = await bench.run('label -i docs --to csv --model english-fast');
  expect(parseLines(text)).toMatchObject([
    { file: 'docs/a.txt', line: 1, lemma: 'sell', negated: false },
    { file: 'docs/b.csv', error: { code: 'BAD_COLUMNS' } },
    { sentence: 'Cy left.', stars: 4 },
    { sentence: 'Di stayed.', stars: 4 },
    table.slice(1).split('\r\n')[0].split(','),
  ]);
  expect(replies.flatMap(({ warning }) => warning ?? [])).toMatchObject([
    { code: null, file: 'docs/c.png' },
  ]);
  expect(replies.findLast(({ progress }) => progress)?.progress).toMatchObject({ share: 1 });
});

test.each([
  ['to=events', ['Zoë left.', 'Di stayed.']],
  ['to=events&lines', ['Zoë left. Di stayed.', 'Zoë left. Di stayed.']],
])('with %s a record gives the sentences %j', async (query, sentences) => {
  const { text } = await ask({ id: query, query, lines: '{"text":"Zoë left. Di stayed."}' });
  expect(parseLines(text).map(({ sentence }) => sentence)).toEqual(sentences);
});

test('a format with no place for a failure warns of it', async () => {
  const { replies } = await ask({ id: 'csv', query: 'to=csv', paths: ['docs'] });
  expect(replies.map(({ warning }) => warning)).toContainEqual(
    expect.objectContaining({ code: 'BAD_COLUMNS', file: 'docs/b.csv' }),
  );
});

test('an answer waits for credit while others go on, and can be given up', async () => {
  const pieces = () => repliesTo(2).filter(({ bytes }) => bytes).length;
  send({ id: 2, query: 'to=events', paths: ['long.txt'], credit: 1 });
  await until(2, ({ bytes }) => bytes);
  await ask({ id: 3, query: 'to=events', paths: ['long.txt'] });
  expect(pieces()).toBe(1);
  send({ id: 2, more: 1 });
  await until(2, () => pieces() > 1);
  expect((await ask({ id: 2 })).replies.at(-1)).toEqual({ id: 2, body: '' });
  expect(pieces()).toBe(2);
});

test.each([
  [{ id: 4, query: 'to=moon', lines: '' }, 'BAD_OPTION'],
  [{ id: 5, paths: ['absent'] }, 'BAD_FILE'],
  [{ id: 6, paths: 'docs' }, 'BAD_OPTION'],
  [{ id: 7, path: ['docs'] }, 'BAD_OPTION'],
])('%j is refused', async (request, code) => {
  expect((await ask(request)).replies).toMatchObject([{ error: { code } }]);
});

test('a line that is no JSON is refused, and the next is answered', async () => {
  child.stdin.write('hello\n');
  expect(await until(null)).toMatchObject([{ error: { code: 'BAD_OPTION' } }]);
  expect((await ask({ id: 8, lines: '{"text":"Bees swarm."}' })).text).toContain('swarm');
});
