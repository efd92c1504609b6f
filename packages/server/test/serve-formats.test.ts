import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { toAllenNlp } from '@semrole/corpus-readers';
import { createTableWriter, eventsOf } from '@semrole/events';
import { OUTPUT_FORMATS } from '@semrole/io';
import { loadEnglish } from '@semrole/model-en';
import { SEMROLE, startListening, type Listening } from '../../../test/support/listening.js';
import { parseLines } from '../../cli/test/support/workbench.js';

const labeller = await loadEnglish({ model: 'english-fast' });
const SALE = { id: 7, text: '🦊 Zoë has sold Bob a loom and left.' };
const ORIGIN = 'https://example.org';

let server: Listening;
beforeAll(async () => {
  const options = `--port 0 --workers 1 --model english-fast --max-tokens 4000 --cors ${ORIGIN}`;
  server = await startListening([...SEMROLE, 'serve', ...options.split(' ')]);
});
afterAll(async () => {
  expect(await server.stop()).toEqual({ status: 0, stderr: expect.not.stringContaining('error') });
});

const bodyOf = (body: unknown) => (typeof body === 'string' ? body : JSON.stringify(body));
const post = (path: string, body: unknown) =>
  fetch(server.url + path, { method: 'POST', body: bodyOf(body) });
const textOf = async (path: string, body: unknown) => (await post(path, body)).text();
const jsonOf = async (path: string, body: unknown) => (await post(path, body)).json();
const health = async () => (await fetch(`${server.url}/health`)).json();

describe('formats', () => {
  test('each has its content type', async () => {
    const types: Record<string, string[]> = {};
    for (const format of OUTPUT_FORMATS) {
      const response = await post(`/label?to=${format}`, [SALE]);
      expect([format, response.status, await response.text()]).toEqual([
        format,
        200,
        expect.stringContaining(
          { conll2005: 'sell', xlsx: 'sheet1.xml' }[format as string] ?? 'loom',
        ),
      ]);
      (types[String(response.headers.get('content-type')).split(';')[0]] ??= []).push(format);
    }
    expect(types).toEqual({
      'application/x-ndjson': ['jsonl', 'allennlp', 'events', 'rows'],
      'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet': ['xlsx'],
      'application/xml': ['framenet'],
      'text/csv': ['csv'],
      'text/html': ['html'],
      'text/plain': expect.arrayContaining(['conllu', 'pretty']),
      'text/tab-separated-values': ['tsv'],
    });
  });

  test('events are filtered, count in the unit asked for, and show a failure', async () => {
    const query = '/label?to=events&lemma=Sell&lemma=buy&offsets=codepoints';
    const sold = eventsOf(
      labeller.labelRecords([SALE], { offsets: 'codepoints', split: true })[0],
      { lemma: 'sell' },
    );
    expect(sold).toMatchObject([{ start: 10 }]);
    expect(parseLines(await textOf(query, [SALE, { id: 'x' }]))).toEqual([
      ...sold,
      { id: 'x', sentence: '', error: expect.objectContaining({ code: 'BAD_RECORD', line: 2 }) },
    ]);
  });

  test('a page may run its own script, and no other', async () => {
    const response = await post('/label?to=html', { text: 'Ada sold <script>alert(1)</script>.' });
    const scripts = [...(await response.text()).matchAll(/<script>(.*?)<\/script>/gs)];
    expect(scripts).toHaveLength(1);
    const hash = createHash('sha256').update(scripts[0][1]).digest('base64');
    expect(response.headers.get('content-security-policy')).toContain(
      `default-src 'none'; script-src 'sha256-${hash}';`,
    );
  });

  test('a document is read by its content type', async () => {
    const response = await fetch(`${server.url}/label?to=events&participant=bob&date=2024-03-11`, {
      method: 'POST',
      headers: { 'content-type': 'text/markdown' },
      body: '# Sales\n\nAda left. **Bob** bought a loom yesterday.',
    });
    expect(parseLines(await response.text())).toMatchObject([
      { lemma: 'buy', event_date: '2024-03-10' },
    ]);
  });

  test('no request can name a file', async () => {
    for (const name of ['paths', 'input', 'trees', 'words', 'model'])
      expect((await jsonOf(`/label?${name}=notes.txt`, SALE)).error.message).toContain(
        'no parameter',
      );
  });

  test('a table counts its failed sentences in a header', async () => {
    const response = await post('/label?to=tsv&rows=roles', [SALE, {}, {}]);
    const table = createTableWriter({ format: 'tsv', rows: 'roles', byteOrderMark: false });
    expect(await response.text()).toBe(
      table.write(labeller.labelRecords([SALE], { split: true })[0]) + table.end(),
    );
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'semrole-failed': '2',
      'semrole-first-failure': 'BAD_RECORD; line=2',
    });
  });

  test.each([
    ['to=ods', 'to is "ods"; use one of'],
    ['lemma=sell', 'the filters choose among events'],
    ['to=csv&upos=verbs', '"verbs"'],
    ['to=csv&min-confidence=90', 'from 0 to 1'],
    ['task-name=chess', 'no task named "chess"'],
  ])('%s is refused', async (query, message) => {
    expect(await jsonOf(`/label?${query}`, SALE)).toEqual({
      error: { code: 'BAD_OPTION', message: expect.stringContaining(message) },
    });
  });

  test.each(['%', '[%]'])('values come back as they were given in %s', async (shape) => {
    const own = '"id":1234567890123456789,"text":"Ada left.","error":0.25,"big":[1e400]';
    for (const query of ['', '?split']) {
      expect(await textOf(`/label${query}`, shape.replace('%', `{${own}}`))).toContain(own);
    }
  });

  test('each item of an array is one record, whatever the first one is', async () => {
    const answer = await jsonOf('/label', [['Bees', 'swarm'], 'Hi', SALE]);
    expect(answer).toMatchObject([{ error: { line: 1 } }, { error: { line: 2 } }, SALE]);
  });
});

describe("AllenNLP's routes", () => {
  const sentence = 'Ada has sold it. The sale ended.';
  const expected = toAllenNlp(labeller.labelRecord({ text: sentence }, { auxiliaries: true }));

  test('give one sentence its verbs, auxiliaries too', async () => {
    expect(expected.verbs.map(({ verb }) => verb)).toEqual(['has', 'sold', 'ended']);
    expect(await jsonOf('/predict?cache=no', { sentence })).toEqual(expected);
    expect(await jsonOf('/predict_batch', [{ sentence }, { sentence: '' }])).toEqual([
      expected,
      { verbs: [], words: [] },
    ]);
  });

  test.each([
    ['/predict', { text: sentence }],
    ['/predict', null],
    ['/predict_batch', { sentence }],
    ['/predict_batch', [{ sentence }, { sentence: 7 }]],
  ])('%s refuses %j', async (path, body) => {
    const response = await post(path, body);
    expect([response.status, (await response.json()).error.code]).toEqual([400, 'BAD_RECORD']);
  });

  test('are open to the pages of --cors', async () => {
    const { status, headers } = await fetch(`${server.url}/predict`, { method: 'OPTIONS' });
    expect([status, headers.get('access-control-allow-origin')]).toEqual([204, ORIGIN]);
  });
});

describe('work', () => {
  const tokens = Array(4000).fill('run');
  const MINUTES_OF_WORK = { tokens, predicates: [...tokens.keys()] };

  async function sendRaw(record: unknown) {
    const { hostname, port } = new URL(server.url);
    const socket = connect(Number(port), hostname);
    await once(socket, 'connect');
    const body = bodyOf(record);
    const head = `POST /label HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${Buffer.byteLength(body)}`;
    return socket.end(`${head}\r\n\r\n${body}`);
  }

  test.each([
    ['k-best=1000', { text: 'run '.repeat(500) }, 100],
    ['k-best=1000&scheme=both', { text: 'run,'.repeat(51) }, 50],
    ['k-best=1000', { text: `Ada sold ${'a'.repeat(9000)}` }, 100],
    ['k-best=500&split', Array(101).fill({ tokens: ['Bees', 'swarm'] }), 200],
  ])('%s on too many words is refused', async (query, body, most) => {
    const response = await post(`/label?${query}`, body);
    expect([response.status, (await response.json()).error]).toEqual([
      413,
      { code: 'LIMIT_EXCEEDED', message: expect.stringContaining(`may hold ${most} words`) },
    ]);
  });

  test('a short sentence may have a thousand readings', async () => {
    const record = { text: 'Bees swarm.' };
    expect(await jsonOf('/label?k-best=1000', record)).toEqual(
      labeller.labelRecord(record, { kBest: 1000 }),
    );
  });

  test('too many given tokens fail in their place, unless they are to be predicted', async () => {
    const records = [{ text: 'Bees swarm', tokens: [...'Beesswarm'] }];
    for (const predict of ['trees', 'tokens'] as const) {
      const answer = await jsonOf(`/label?max-tokens=8&predict=${predict}`, records);
      expect(answer[0].error?.code).toBe(predict === 'trees' ? 'LIMIT_EXCEEDED' : undefined);
    }
  });

  test('a predicate given twice is refused', async () => {
    const response = await post('/label', { tokens: ['Bees', 'swarm'], predicates: [1, 1] });
    expect(response.status).toBe(400);
  });

  test('a client that has only closed its sending side is answered', async () => {
    const answer = await readText(await sendRaw(SALE));
    expect(answer).toContain('HTTP/1.1 200 OK');
    expect(JSON.parse(answer.split('\r\n\r\n').at(-1) ?? '')).toEqual(labeller.labelRecord(SALE));
  });

  test('ends with its client, in the middle of a sentence', async () => {
    const socket = await sendRaw(MINUTES_OF_WORK);
    while ((await health()).open === 0);
    socket.destroy();
    expect(await jsonOf('/label', SALE)).toEqual(labeller.labelRecord(SALE));
    expect((await health()).open).toBe(0);
  });
});
