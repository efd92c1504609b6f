import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from '@jest/globals';
import { encodeModel } from '@semrole/pipeline';
import { train } from '@semrole/training';
import { parsed, proposition } from '../../../test/support/sentences.js';
import { loadEnglish as fetchEnglish } from '../src/browser.js';
import { englishModelPath, loadEnglish } from '../src/index.js';

// A tiny model stands in for the download, which is the same for any file.
const sentence = parsed('Ada/NNP/1/nsubj left/VBD/-/root', proposition('leave.11', 1, 'ARG0:0-1'));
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

test.each([
  [{ modle: 'english-fast' }, '"modle" is no option; write "model"'],
  [{ scheme: 'both' }, '"scheme" is no option here; give it to each call, such as labelText'],
  [{ path: 3 }, 'path is 3; give a string or a URL'],
  ['english-fast', 'the options are "english-fast"; give an object of names and values'],
])('%j is refused before anything is loaded', async (options: never, message) => {
  for (const load of [loadEnglish, fetchEnglish]) {
    await expect(load(options)).rejects.toMatchObject({ code: 'BAD_OPTION', message });
  }
});

test('a path is a model file, or a folder with the bundled ones', async () => {
  const file = englishModelPath('english-fast');
  const choices = [{ path: file }, { path: pathToFileURL(dirname(file)), model: 'english-fast' }];
  const [byFile, byFolder] = await Promise.all(choices.map(loadEnglish));
  expect(byFile.model.manifest).toEqual(byFolder.model.manifest);
  expect(byFile.model.manifest.experts).toEqual([]);
  await expect(loadEnglish({ path: `${file}.absent` })).rejects.toMatchObject({ code: 'BAD_FILE' });
});

test('the browser entry fetches the model and the glosses with the fetch that it is given', async () => {
  const fetch = async (url: URL) =>
    new Response(url.pathname.endsWith('english.safetensors') ? bytes : readFileSync(url));
  const { propositions } = (await fetchEnglish({ fetch })).labelRecord(sentence);
  expect(propositions[0].meaning).toMatch(/depart/);
});

test.each(['english', 'english-fast'] as const)(
  '%s gives its own output back as it is',
  async (model) => {
    const labeller = await loadEnglish({ model });
    const text = `7.2 Neither party shall assign the lease without consent. Prices rose 3% to $21 after
    the bank that we sued cut rates. ok so i saw the guy with the telescope lol`;
    const options = { scheme: 'both', kBest: 3 } as const;
    const once = labeller.labelText(text, options);
    expect(labeller.labelRecords(JSON.parse(JSON.stringify(once)), options)).toEqual(once);
  },
);

test('english-fast gives the same record after it has met more words than it remembers', async () => {
  const labeller = await loadEnglish({ model: 'english-fast' });
  const text = 'The tenant never paid the deposit.';
  const first = labeller.labelText(text);
  labeller.model.encoder.encode(
    Array.from({ length: 500 }, (_, at) => [...'abcdefghij'].map((letter) => letter + at)),
  );
  expect([labeller.labelText(text), labeller.labelText(text)]).toEqual([first, first]);
});
