import { createWriteStream, rmSync } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { pipeline as finishedPipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { markAsOwn, startsAsOwn } from '../own-output.js';
import { unwritable, type Destination } from './destination.js';

/** What is written, piece by piece. */
export type Content = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** `atomically` pipes its stream, and would wait for ever for one that has failed. */
function passingOnFaults(source: Readable): Readable {
  const pipe = source.pipe.bind(source);
  source.pipe = (file) => {
    source.once('error', (error) => file.emit('error', error));
    return pipe(file);
  };
  return source;
}

/** Takes the content no faster than it can be written. A file appears only once it is whole. */
export async function writeFile(content: Content, destination: Destination): Promise<void> {
  const { path, draft, isAmongInputs } = destination;
  let start = '';
  async function* noted(): AsyncGenerator<string | Uint8Array> {
    for await (const piece of content) {
      if (start.length < 2 ** 12) start += Buffer.from(piece.slice(0, 2 ** 14)).toString();
      yield piece;
    }
  }
  // Nothing is read until the file is open, so no fault can come before its listener.
  async function* bytes(): AsyncGenerator<string | Uint8Array> {
    yield* /\.gz$/i.test(path) ? pipeline(noted(), createGzip(), () => undefined) : noted();
  }
  try {
    if (draft === undefined) return await finishedPipeline(bytes(), createWriteStream(path));
    const atomically = await import('atomically');
    const source = passingOnFaults(Readable.from(bytes(), { objectMode: false }));
    await atomically.writeFile(path, source, { tmpCreate: () => draft });
    if (isAmongInputs && start !== '' && !startsAsOwn(start)) markAsOwn(path);
  } catch (error) {
    if (draft !== undefined) rmSync(draft, { force: true });
    throw unwritable(error, path);
  }
}
