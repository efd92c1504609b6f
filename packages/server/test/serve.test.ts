import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { loadEnglish } from '@semrole/model-en';
import { SEMROLE, startListening, type Listening } from '../../../test/support/listening.js';
import { ROOT, run } from '../../../test/support/workspace.js';

const labeller = await loadEnglish({ model: 'english-fast' });
const SALE = { id: 7, text: 'Zoë sold Bob a <b>loom</b> 🦊.' };
const SWARM = { tokens: ['Bees', 'swarm'], predicates: [1] };
const FAST = ['--model', 'english-fast'];
const COMMAND = [...SEMROLE, 'label', '--from', 'jsonl', ...FAST];
const MEBIBYTE = 2 ** 20;

const serve = (...options: string[]) =>
  startListening([...SEMROLE, 'serve', '--port', '0', '--workers', '1', ...FAST, ...options]);

async function post({ url }: Listening, query: string, body: unknown, headers = {}) {
  const isRaw = typeof body === 'string' || ArrayBuffer.isView(body);
  const sent = isRaw ? (body as string) : JSON.stringify(body);
  return fetch(`${url}/label${query}`, { method: 'POST', body: sent, headers });
}

async function answerOf(reply: Promise<Response>) {
  const response = await reply;
  return { status: response.status, body: await response.json() };
}

/** A request that the server has taken up, and whose body is still to come. */
async function openRequest({ url }: Listening) {
  const request = httpRequest(`${url}/label`, {
    method: 'POST',
    headers: { expect: '100-continue' },
  });
  await once(request, 'continue');
  async function finish(body: string) {
    const [response] = (await once(request.end(body), 'response')) as [IncomingMessage];
    return { status: response.statusCode, body: await json(response) };
  }
  return { request, finish };
}

describe('a running server', () => {
  let server: Listening;
  beforeAll(async () => {
    server = await serve('--queue', '2');
  });
  afterAll(async () => {
    const { status, stderr } = await server.stop();
    expect(status).toBe(0);
    expect(stderr).not.toContain('error');
  });
  const label = (query: string, body: unknown) => answerOf(post(server, query, body));
  const health = async () => (await answerOf(fetch(`${server.url}/health`))).body;

  test('names its model', async () => {
    expect(await health()).toMatchObject({ status: 'ok', model: { id: labeller.model.id } });
  });

  test('answers a record with a record, even after a byte-order mark', async () => {
    const expected = { status: 200, body: labeller.labelRecord(SALE) };
    expect(await label('', SALE)).toEqual(expected);
    expect(await label('', `\ufeff${JSON.stringify(SALE, null, 2)}\r\n`)).toEqual(expected);
  });

  test('answers an array with an array, and a malformed item in its place', async () => {
    const { status, body } = await label('', [SALE, { id: 'x' }, SWARM]);
    expect(status).toBe(200);
    expect([body[0], body[2]]).toEqual(labeller.labelRecords([SALE, SWARM]));
    expect(body[1]).toMatchObject({ id: 'x', error: { code: 'BAD_RECORD', line: 2 } });
    expect(await label('', [])).toEqual({ status: 200, body: [] });
  });

  test('answers JSON Lines as the command does', async () => {
    const input = `${JSON.stringify(SALE)}\r\n\r\n{oops\r\n${JSON.stringify(SWARM)}`;
    const response = await post(server, '', input, { 'content-type': 'application/x-ndjson' });
    const { stdout } = await run(COMMAND, { cwd: ROOT, input });
    expect(stdout.trim().split('\n')).toHaveLength(3);
    expect(await response.text()).toBe(stdout);
  });

  test('answers the lines after one that is nested too deeply, as the command does', async () => {
    const deep = '['.repeat(100_000) + ']'.repeat(100_000);
    const input = `{"id":1,"text":"Hi","own":${deep}}\n${JSON.stringify(SWARM)}\n`;
    const response = await post(server, '', input, { 'content-type': 'application/x-ndjson' });
    const { stdout } = await run(COMMAND, { cwd: ROOT, input });
    expect(await response.text()).toBe(stdout);
    expect(JSON.parse(`[${stdout.trim().replace('\n', ',')}]`)).toMatchObject([
      { id: 1, error: { code: 'LIMIT_EXCEEDED', line: 1 } },
      labeller.labelRecord(SWARM),
    ]);
  });

  test('splits a document, across several batches', async () => {
    const document = { id: 'd', text: `Dr. Lee left. ${'Stop. '.repeat(900)}Bees swarm.` };
    const { body } = await label('?split=true', document);
    expect(body).toHaveLength(902);
    expect(body[0]).toEqual(labeller.labelRecord({ id: 'd', text: 'Dr. Lee left.', offset: 0 }));
    expect(body[901]).toMatchObject({ id: 'd', offset: document.text.indexOf('Bees') });
  });

  test('splits a tokenised document only if its tokens are to be predicted', async () => {
    const document = { tokens: ['Bees', 'swarm.', 'Ada', 'left.'], predicates: [1] };
    expect((await label('?split', document)).body).toHaveLength(1);
    expect((await label('?split&predict=tokens', document)).body).toEqual(
      labeller.labelRecords([document], { split: true, predict: ['tokens'] }),
    );
  });

  test.each(['?k-best=2&verbs-only', '?kBest=2&verbs_only=True&split=0&scheme=PropBank'])(
    'takes options as %s',
    async (query) => {
      const record = { text: 'The rejection of the plan upset him.' };
      const expected = labeller.labelRecord(record, { kBest: 2, verbsOnly: true });
      expect((await label(query, record)).body).toEqual(expected);
    },
  );

  test.each([
    ['?kbets=2', '"kbets" is no parameter'],
    ['?split=maybe', 'split is "maybe"; give true or false'],
    ['?k-best=many', 'k-best is "many"; give a whole number'],
    ['?k-best=0', 'kBest is 0'],
    ['?scheme=verbnet', 'scheme is "verbnet"'],
    ['?predict=trees&predict=moods', 'predict has "moods"'],
    ['?max-tokens=513', "over this server's limit of 512"],
  ])('refuses %s', async (query, message) => {
    expect(await label(query, [SALE])).toEqual({
      status: 400,
      body: { error: { code: 'BAD_OPTION', message: expect.stringContaining(message) } },
    });
  });

  test.each([
    ['nothing', '', 'not usable JSON'],
    ['cut JSON', '{"text": "Ada', 'not usable JSON'],
    ['Latin-1', Buffer.from('{"text":"Zoë"}', 'latin1'), 'utf-8'],
    ['endless nesting', '['.repeat(1e5) + ']'.repeat(1e5), 'not usable JSON'],
    ['a bare string', '"Ada left."', 'write it as a JSON object'],
    ['no text', {}, 'neither "text" nor "tokens"'],
  ])('answers a body of %s with 400', async (_, body, message) => {
    expect(await label('', body)).toEqual({
      status: 400,
      body: { error: { code: 'BAD_RECORD', message: expect.stringContaining(message) } },
    });
  });

  test('answers a sentence that cannot be labelled with 422 and its error record', async () => {
    const body = labeller.labelRecord(SALE, { maxTokens: 3 });
    expect(body.error?.code).toBe('LIMIT_EXCEEDED');
    expect(await label('?max-tokens=3', SALE)).toEqual({ status: 422, body });
  });

  test('takes 64 MiB, and answers more with 413 whether or not its length is declared', async () => {
    const padded = (bytes: number) => '{"text":"Hi"}'.padEnd(bytes);
    const refused = { status: 413, body: { error: { code: 'LIMIT_EXCEEDED' } } };
    expect((await label('', padded(64 * MEBIBYTE))).status).toBe(200);
    expect(await label('', padded(64 * MEBIBYTE + 1))).toMatchObject(refused);
    const chunked = await openRequest(server);
    expect(await chunked.finish(padded(66 * MEBIBYTE))).toMatchObject(refused);
  });

  test('answers other paths with 404, and other methods with 405', async () => {
    expect((await answerOf(fetch(`${server.url}/labels`))).status).toBe(404);
    const response = await fetch(`${server.url}/label`);
    expect([response.status, response.headers.get('allow')]).toEqual([405, 'POST']);
  });

  test('answers 503 while its queue is full, and frees the place of a client that leaves', async () => {
    const [staying, leaving] = [await openRequest(server), await openRequest(server)];
    const response = await post(server, '', SALE);
    expect([response.status, response.headers.get('retry-after')]).toEqual([503, '1']);
    leaving.request.on('error', () => undefined).destroy();
    while ((await health()).open > 1);
    expect((await label('', SALE)).status).toBe(200);
    expect((await staying.finish(JSON.stringify(SALE))).status).toBe(200);
  });

  test('stops labelling for a client that leaves in mid-answer', async () => {
    const response = await post(server, '?split', { text: 'Bees swarm in May. '.repeat(400_000) });
    await response.body?.cancel();
    while ((await health()).open > 0);
    expect((await label('', SALE)).status).toBe(200);
  });

  test('a second server on its port says so', async () => {
    const { port } = new URL(server.url);
    const second = await run([...SEMROLE, 'serve', '--port', port, '--workers', '1', ...FAST], {
      cwd: ROOT,
    });
    expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining('port is in use') });
  });
});

test('on SIGTERM it takes no new connection, finishes the open request and exits 0', async () => {
  const server = await serve();
  const { finish } = await openRequest(server);
  const stopped = server.stop();
  await server.said(/Finishing/);
  const refusal = fetch(`${server.url}/health`);
  await expect(refusal).rejects.toMatchObject({ cause: { code: 'ECONNREFUSED' } });
  const body = labeller.labelRecord(SALE);
  expect(await finish(JSON.stringify(SALE))).toEqual({ status: 200, body });
  expect((await stopped).status).toBe(0);
});

test.each([
  [['--port', '70000'], 2, 'Give a port from 0 to 65535'],
  [['--port', '0', '--model', 'absent.safetensors'], 1, 'absent.safetensors: it cannot be read'],
  [['--port', '0', '--syntax', 'absent.safetensors'], 1, 'absent.safetensors: it cannot be read'],
])('does not start with %j', async (options, status, message) => {
  const outcome = await run([...SEMROLE, 'serve', '--workers', '1', ...options], { cwd: ROOT });
  expect(outcome).toMatchObject({ status, stderr: expect.stringContaining(message) });
});
