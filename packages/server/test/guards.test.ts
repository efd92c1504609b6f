import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from '@jest/globals';
import { SEMROLE, startListening } from '../../../test/support/listening.js';

const ALLOWED = 'https://app.example';
const options = `serve --port 0 --workers 1 --model english-fast --cors ${ALLOWED}`;
const server = await startListening([...SEMROLE, ...options.split(' ')]);
const SALE = JSON.stringify({ text: 'Ada sold Bob a loom.' });
afterAll(server.stop);

/** Unlike `fetch`, this can say what a browser would in `Host`. */
async function statusOf(headers: Record<string, string>, body: string | Buffer = SALE) {
  const sent = request(`${server.url}/label`, { method: 'POST', headers }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  await once(response.resume(), 'end');
  return response.statusCode;
}

test.each([
  [{ host: 'localhost:8080' }, 200],
  [{ host: '[::1]:8080' }, 200],
  [{ host: 'app.example' }, 200],
  [{ origin: ALLOWED }, 200],
  [{ host: 'other.example:8080' }, 403],
  [{ host: 'localhost.other.example' }, 403],
  [{ origin: 'https://other.example' }, 403],
  [{ origin: 'null' }, 403],
])('%j gets %d', async (headers, status) => {
  expect(await statusOf(headers)).toBe(status);
});

test('a compressed body gets 415', async () => {
  expect(await statusOf({ 'content-encoding': 'gzip' }, gzipSync(SALE))).toBe(415);
});

test('four clients of one worker take turns', async () => {
  const body = JSON.stringify(Array(8).fill(JSON.parse(SALE)));
  let left = 80;
  async function client() {
    let answers = 0;
    while (left-- > 0) answers += Number((await statusOf({}, body)) === 200);
    return answers;
  }
  expect(Math.min(...(await Promise.all(Array.from({ length: 4 }, client))))).toBeGreaterThan(12);
});

test('a body that never comes does not keep it alive after SIGTERM', async () => {
  const headers = { expect: '100-continue', 'content-length': '100' };
  const stalled = request(`${server.url}/label`, { method: 'POST', headers });
  const dropped = once(stalled, 'error');
  await once(stalled, 'continue');
  stalled.write('{"text":');
  expect((await server.stop()).status).toBe(0);
  await dropped;
});
