import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { SemroleError } from '@semrole/core';
import type { Chunks } from '../lines.js';

const CHUNK_BYTES = 2 ** 18;

const SYSTEM_FAULTS: Partial<Record<string, [problem: string, remedy: string]>> = {
  ENOENT: ['there is no such file or folder', 'check the path'],
  ENOTDIR: ['there is no such file or folder', 'check the path'],
  EACCES: ['it may not be read', 'check its permissions'],
  EISDIR: ['this is a folder', 'give a file'],
};

/** A fault of the file system, of gzip or of an archive, as a coded error. */
export function unreadable(error: unknown, file: string): SemroleError {
  if (error instanceof SemroleError) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  const [problem, remedy] = SYSTEM_FAULTS[code] ?? [
    `the file cannot be read (${message})`,
    'check that it is whole and that its name tells its kind, or copy it again',
  ];
  return new SemroleError('BAD_FILE', problem, remedy, { file });
}

/** A file's content, unpacked if its name ends in `.gz`. `open` is called on the first read. */
export async function* unpacked(file: string, open: () => Chunks): AsyncGenerator<Uint8Array> {
  try {
    if (!/\.t?gz$/i.test(file)) yield* open();
    else {
      // The pipeline's faults surface in the loop over its last stream.
      yield* pipeline(Readable.from(open()), createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
    }
  } catch (error) {
    throw unreadable(error, file);
  }
}

/** `onRead` is told how many of the file's own bytes have been taken. */
export function fileChunks(
  path: string,
  onRead?: (bytes: number) => void,
): AsyncIterable<Uint8Array> {
  return unpacked(path, async function* () {
    let bytes = 0;
    for await (const chunk of createReadStream(path) as AsyncIterable<Uint8Array>) {
      yield chunk;
      onRead?.((bytes += chunk.length));
    }
  });
}
