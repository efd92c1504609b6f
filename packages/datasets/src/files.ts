import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { SemroleError } from '@semrole/core';
import type { Gathered } from './dataset.js';

/** FrameNet's exemplars are optional, and a release is the same with or without them. */
const OPTIONAL = /^lu\//;

/** A SHA-256 of names and contents, the same however the files were packed. */
export async function digestOf(files: Gathered): Promise<string> {
  const hash = createHash('sha256');
  for (const name of [...files.keys()].sort()) {
    if (OPTIONAL.test(name)) continue;
    hash.update(`\0${name}\0`);
    for await (const chunk of createReadStream(requireFile(files, name))) hash.update(chunk);
  }
  return hash.digest('hex');
}

export function requireFile(files: Gathered, name: string): string {
  const path = files.get(name);
  if (path !== undefined) return path;
  throw new SemroleError('MISSING_DATA', `the source lacks ${name}`, 'give the whole release');
}

/** A full disk, a quota or a limit on a file's size, none of which is the source's fault. */
export function isFaultOfStorage(error: unknown): boolean {
  const { code = '', syscall = '' } = error as NodeJS.ErrnoException;
  return syscall.startsWith('write') || ['ENOSPC', 'EDQUOT', 'EROFS'].includes(code);
}

export async function writeGzip(
  content: Iterable<string> | AsyncIterable<Uint8Array>,
  target: string,
): Promise<void> {
  await pipeline(content, createGzip(), createWriteStream(target));
}

/** Puts each file at its name under `folder`. */
export async function arrange(files: Gathered, folder: string): Promise<void> {
  for (const [name, path] of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await rename(path, join(folder, name));
  }
}
