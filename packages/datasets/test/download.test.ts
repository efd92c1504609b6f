import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { scratchFolder } from '../../../test/support/workspace.js';
import type { Dataset, Download } from '../src/dataset.js';
import { propbankFrames } from '../src/datasets/propbank-frames.js';
import { download } from '../src/download.js';
import { fetchFrom } from '../src/fetch.js';
import { Gatherer } from '../src/gather.js';
import { fetchDataset, type Progress } from '../src/index.js';
import { folderOf, FRAMES, tarOf } from './sources.js';

const scratch = scratchFolder();
const archive = tarOf(FRAMES);
const published = { bytes: archive.length, md5: createHash('md5').update(archive).digest('hex') };

function sendHalf(response: ServerResponse, then?: () => void): void {
  response
    .writeHead(200, { 'content-length': archive.length })
    .write(archive.subarray(0, 50), then);
}

const ROUTES: Record<string, (response: ServerResponse) => void> = {
  '/frames.tgz': (response) => response.end(archive),
  '/moved.tgz': (response) => response.writeHead(302, { location: '/frames.tgz' }).end(),
  '/gone.tgz': (response) => response.writeHead(404).end('Not found'),
  '/cut.tgz': (response) => sendHalf(response, () => response.destroy()),
  '/stalled.tgz': (response) => sendHalf(response),
  '/dropped.tgz': (response) => response.destroy(),
  '/altered.tgz': (response) => response.end(tarOf({ 'frames/other.xml': '<frameset/>' })),
};
const server = createServer((request, response) => ROUTES[request.url ?? ''](response));
const urlOf = (path: string) => `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => {
  server.closeAllConnections();
  server.close();
});

function served(path: string, check?: Download['published']): Dataset {
  const content = `\0frames/weave.xml\0${FRAMES['release/frames/weave.xml']}`;
  const digest = createHash('sha256').update(content).digest('hex');
  return { ...propbankFrames, digest, downloads: [{ url: urlOf(path), published: check }] };
}

test.each([undefined, published])('follows a redirect and verifies by %j', async (check) => {
  const root = folderOf(scratch);
  const events: Progress[] = [];
  const onProgress = (event: Progress) => events.push(event);
  const result = await fetchFrom(served('/moved.tgz', check), { root, onProgress });
  expect(result).toMatchObject({ status: 'verified', licence: 'CC BY-SA 4.0' });
  expect(events).toMatchObject([
    { stage: 'download', done: archive.length, total: archive.length },
    { stage: 'unpack', done: 1 },
    { stage: 'prepare' },
  ]);
  expect(readdirSync(root)).toEqual(['propbank-frames']);
});

test.each([
  ['/gone.tgz', undefined, /the server answered 404/],
  ['/cut.tgz', undefined, /cut.tgz failed/],
  ['/dropped.tgz', undefined, /dropped.tgz failed/],
  ['/altered.tgz', undefined, /content's SHA-256 is/],
  ['/altered.tgz', published, /its MD5 is/],
  ['/frames.tgz', { ...published, bytes: 10 }, /more than 10 bytes/],
])('%s fails and leaves nothing (%#)', async (path, check, message) => {
  const root = folderOf(scratch);
  await expect(fetchFrom(served(path, check), { root })).rejects.toMatchObject({
    code: 'DOWNLOAD_FAILED',
    message: expect.stringMatching(message),
  });
  expect(readdirSync(root)).toEqual([]);
});

test('a mirror must serve the pinned version', async () => {
  const options = { root: folderOf(scratch), source: urlOf('/frames.tgz') };
  await expect(fetchDataset('propbank-frames', options)).rejects.toThrow(/is not propbank-frames/);
});

test("a mirror's file of the publisher's name has the publisher's checksum", async () => {
  const dataset = { ...served('/gone/frames.tgz', published), digest: 'of another form' };
  const options = { root: folderOf(scratch), source: urlOf('/frames.tgz') };
  expect((await fetchFrom(dataset, options)).status).toBe('verified');
});

test('a stopped download leaves nothing', async () => {
  const root = folderOf(scratch);
  const controller = new AbortController();
  const options = { root, signal: controller.signal, onProgress: () => controller.abort() };
  await expect(fetchFrom(served('/stalled.tgz'), options)).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(readdirSync(root)).toEqual([]);
});

test('goes through the proxy that the environment names, with or without its scheme', async () => {
  const tunnels: unknown[] = [];
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    server.emit('connection', socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const environment = jest.replaceProperty(process, 'env', { HTTPS_PROXY: address });
  const secure = urlOf('/frames.tgz').replace('http:', 'https:');
  // The tunnel ends at a server without TLS, so only the way there is checked.
  await expect(download({ url: secure }, join(scratch, 'tls'), () => {})).rejects.toThrow('failed');
  process.env.HTTP_PROXY = address.replace('http://', '');
  await download({ url: urlOf('/frames.tgz'), published }, join(scratch, 'plain'), () => {});
  environment.restore();
  proxy.close();
  expect(tunnels).toEqual([1, 2].map(() => new URL(secure).host));
});

test.each(['socks5://me:secret@127.0.0.1:9', 'no address'])(
  'refuses the proxy %s',
  async (value) => {
    const environment = jest.replaceProperty(process, 'env', { https_proxy: value });
    const saving = download({ url: urlOf('/frames.tgz') }, join(scratch, 'unused'), () => {});
    await expect(saving).rejects.toMatchObject({
      code: 'BAD_OPTION',
      problem: 'HTTPS_PROXY is not the address of an HTTP proxy',
    });
    environment.restore();
  },
);

test.each([false, true])('two fetches at once both succeed (force: %s)', async (force) => {
  const root = folderOf(scratch);
  const fetching = [1, 2].map(() => fetchFrom(served('/frames.tgz'), { root, force }));
  const [first, second] = await Promise.all(fetching);
  expect(second.path).toBe(first.path);
  expect(readdirSync(join(first.path, 'frames'))).toEqual(['weave.xml']);
  expect(readdirSync(root)).toEqual(['propbank-frames']);
});

test("removes a killed run's draft, but not one that may be in use", async () => {
  const root = folderOf(scratch);
  const [old, recent] = ['.ewt.partial-aaaaaa', '.propbank-frames.partial-bbbbbb'];
  for (const name of [old, recent]) mkdirSync(join(root, name));
  utimesSync(join(root, old), 0, 0);
  await fetchFrom(served('/frames.tgz'), { root });
  expect(readdirSync(root)).toEqual([recent, 'propbank-frames']);
});

(existsSync('/dev/full') ? test : test.skip)(
  'a full disk is not blamed on the source',
  async () => {
    const saving = download({ url: urlOf('/frames.tgz') }, '/dev/full', () => {});
    await expect(saving).rejects.toMatchObject({ code: 'ENOSPC' });

    const [source, folder] = [join(scratch, 'frames.tgz'), folderOf(scratch)];
    writeFileSync(source, archive);
    symlinkSync('/dev/full', join(folder, '0'));
    const gathering = new Gatherer(propbankFrames, folder, () => {}).add(source);
    await expect(gathering).rejects.toMatchObject({ code: 'ENOSPC' });
  },
);
