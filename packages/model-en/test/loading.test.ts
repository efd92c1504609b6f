import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from '@jest/globals';
import { encodeModel, train } from '@semrole/pipeline';
import { parsed, proposition } from '../../../test/support/sentences.js';
import { loadEnglish as fetchEnglish } from '../src/browser.js';
import { loadEnglish } from '../src/index.js';

// A tiny model stands in for the download, which is the same for any file.
const sentence = parsed('Ada/NNP/1/nsubj left/VBD/-/root', proposition('leave.01', 1, 'ARG0:0-1'));
const served = train({ train: [sentence] }, { potential: 'linear' });
const bytes = Buffer.concat(encodeModel(served));
const server = createServer(({ url }, response) => {
  if (url === '/plain') response.end(bytes);
  else if (url === '/cut') response.end(bytes.subarray(0, -100));
  else if (url === '/gzip') {
    response.setHeader('content-encoding', 'gzip').end(gzipSync(bytes));
  } else response.writeHead(404).end();
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
afterAll(() => server.close().closeAllConnections());

test('the bundled model labels a sentence', async () => {
  const [{ propositions }] = (await loadEnglish()).labelText('Ada sold a loom.');
  expect(propositions).toMatchObject([
    {
      frame: 'sell.01',
      arguments: [
        { role: 'ARG0', text: 'Ada' },
        { role: 'ARG1', text: 'a loom' },
      ],
    },
  ]);
});

test.each([
  ['/plain', bytes.length],
  ['/gzip', undefined],
])('the browser entry fetches a model from %s, with progress', async (path, total) => {
  const reports: unknown[] = [];
  const onProgress = (...report: unknown[]) => reports.push(report);
  const { model } = await fetchEnglish({ url: origin + path, onProgress });
  expect(model.id).toBe(served.id);
  expect(reports.at(-1)).toEqual([bytes.length, total]);
});

test.each([
  ['/absent', 'DOWNLOAD_FAILED'],
  ['/cut', 'BAD_MODEL'],
])('the browser entry refuses %s, and names the address', async (path, code) => {
  const file = origin + path;
  await expect(fetchEnglish({ url: file })).rejects.toMatchObject({ code, location: { file } });
});

test('a name that no bundled model has is refused', async () => {
  const refusal = {
    code: 'BAD_OPTION',
    message: 'there is no bundled model "../x"; use english or english-fast',
  };
  for (const load of [loadEnglish, fetchEnglish]) {
    await expect(load({ model: '../x' as 'english' })).rejects.toMatchObject(refusal);
  }
});

test('english-fast gives the same record after it has met more words than it remembers', async () => {
  const labeller = await loadEnglish({ model: 'english-fast' });
  const text = 'The tenant never paid the deposit.';
  const first = labeller.labelText(text);
  labeller.model.encoder.encode(
    Array.from({ length: 500 }, (_, at) => [...'abcdefghij'].map((letter) => letter + at)),
  );
  expect([labeller.labelText(text), labeller.labelText(text)]).toEqual([first, first]);
});
