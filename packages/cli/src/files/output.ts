import { createWriteStream, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { clearStatus } from '../terminal/messages.js';
import { onStop } from '../terminal/signals.js';
import { unwritable, type Destination } from './destination.js';

type Text = Iterable<string> | AsyncIterable<string>;

async function writeStandardOutput(text: Text): Promise<void> {
  for await (const piece of text) {
    // A fault is heard of on the stream itself, which then ends the process.
    if (!process.stdout.write(piece)) await new Promise((go) => process.stdout.once('drain', go));
  }
}

async function writeFile(text: Text, { draft, path }: Destination): Promise<void> {
  const discard = (): void => {
    if (draft !== path) rmSync(draft, { force: true });
  };
  const withdraw = onStop(discard);
  try {
    const { mode } = statSync(path, { throwIfNoEntry: false }) ?? {};
    const file = createWriteStream(draft, { fd: openSync(draft, 'w', mode) });
    await (/\.gz$/i.test(path) ? pipeline(text, createGzip(), file) : pipeline(text, file));
    if (draft !== path) renameSync(draft, path);
  } catch (error) {
    discard();
    throw unwritable(error, path);
  } finally {
    withdraw();
  }
}

/** Takes the text no faster than it can be written. A file appears only once it is whole. */
export async function writeOutput(text: Text, destination?: Destination): Promise<void> {
  await (destination ? writeFile(text, destination) : writeStandardOutput(text));
  clearStatus();
}

export function writeJson(value: unknown): Promise<void> {
  return writeOutput([`${JSON.stringify(value)}\n`]);
}
