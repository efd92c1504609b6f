import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { afterAll, afterEach } from '@jest/globals';
import { ROOT } from '../../../test/support/workspace.js';

export const SITE = join(ROOT, 'apps/playground/dist');
const FOLDER = encodeURI('/some/my modèles/');
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/** Answers for a file in place of the host. */
type Meddler = (response: ServerResponse, content: Buffer) => void;

/** Serves the built site from a subfolder, as a static host would, and lets a test meddle. */
export async function serveSite() {
  const requests: string[] = [];
  const meddlers = new Map<string, Meddler>();
  const server = createServer(({ url = '' }, response) => {
    const name = url.split('?')[0].slice(FOLDER.length) || 'index.html';
    const path = join(SITE, name);
    requests.push(url);
    if (!url.startsWith(FOLDER) || !existsSync(path)) return response.writeHead(404).end();
    response.setHeader('content-type', TYPES[extname(name)] ?? 'application/octet-stream');
    response.setHeader('cache-control', 'no-store');
    const [, meddler] = [...meddlers].find(([ending]) => name.endsWith(ending)) ?? [];
    return meddler ? meddler(response, readFileSync(path)) : response.end(readFileSync(path));
  });
  afterEach(() => {
    requests.length = 0;
    meddlers.clear();
  });
  afterAll(() => void server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`;
  return { url, requests, meddlers };
}
