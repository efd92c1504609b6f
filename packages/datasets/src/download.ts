import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { SemroleError } from '@semrole/core';
import type { Download, OnProgress } from './dataset.js';
import { isFaultOfStorage } from './files.js';

const LARGEST_DOWNLOAD = 2 * 2 ** 30;

function downloadFailed(url: string, cause: string): SemroleError {
  return new SemroleError(
    'DOWNLOAD_FAILED',
    `downloading ${url} failed: ${cause}`,
    'try again, or get the file another way and give it as `source`',
  );
}

/** As curl reads the variable: the lower-case name comes first, and `host:port` means HTTP. */
function proxyAddress(variable: string): string {
  const given = (process.env[variable.toLowerCase()] || process.env[variable] || '').trim();
  const address = given === '' || given.includes('://') ? given : `http://${given}`;
  if (address === '' || (/^https?:/i.test(address) && URL.canParse(address))) return address;
  // The value is not shown, since it may hold a password.
  const problem = `${variable} is not the address of an HTTP proxy`;
  throw new SemroleError('BAD_OPTION', problem, 'set it to one such as http://proxy:8080');
}

/** Saves a download, and checks it against its published size and checksum. */
export async function download(
  { url, published }: Download,
  target: string,
  onProgress: OnProgress,
  signal?: AbortSignal,
): Promise<void> {
  // Node's own fetch takes no notice of HTTPS_PROXY, HTTP_PROXY and NO_PROXY. undici is CommonJS,
  // so a bundle gives it only as `default`.
  const { Agent, EnvHttpProxyAgent, fetch } = (await import('undici')).default;
  const [httpProxy, httpsProxy] = ['HTTP_PROXY', 'HTTPS_PROXY'].map(proxyAddress);
  // That agent prints a warning that it is experimental, which only those with a proxy need see.
  const dispatcher =
    httpProxy || httpsProxy ? new EnvHttpProxyAgent({ httpProxy, httpsProxy }) : new Agent();
  const hash = createHash('md5');
  let done = 0;
  async function* chunks(): AsyncGenerator<Uint8Array> {
    const { ok, status, headers, body } = await fetch(url, { signal, dispatcher });
    if (!ok || !body) {
      await body?.cancel();
      throw new Error(`the server answered ${status}`);
    }
    // The length of a compressed answer is not that of the file.
    const length = headers.has('content-encoding') ? 0 : Number(headers.get('content-length'));
    const total = published?.bytes ?? (length || undefined);
    const limit = published?.bytes ?? LARGEST_DOWNLOAD;
    for await (const chunk of body) {
      done += chunk.length;
      if (done > limit) throw new Error(`it has more than ${limit} bytes`);
      hash.update(chunk);
      onProgress({ stage: 'download', item: url, done, total });
      yield chunk;
    }
  }
  try {
    await pipeline(chunks, createWriteStream(target));
  } catch (error) {
    if (isFaultOfStorage(error)) throw error;
    const { message, cause } = error as Error & { cause?: Error };
    throw downloadFailed(url, cause?.message || message);
  } finally {
    await dispatcher.destroy();
  }
  const md5 = hash.digest('hex');
  if (published && md5 !== published.md5) {
    throw downloadFailed(url, `its MD5 is ${md5}, not ${published.md5}`);
  }
}
