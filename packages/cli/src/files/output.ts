import {
  createReadStream,
  createWriteStream,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { clearStatus } from '../terminal/messages.js';
import { onStop } from '../terminal/signals.js';
import { unwritable, type Destination } from './destination.js';

type Text = Iterable<string> | AsyncIterable<string>;

/** Changes a finished text, which is passed through it piece by piece. */
type Revision = (piece: string) => string;

function isCompressed({ path }: Destination): boolean {
  return /\.gz$/i.test(path);
}

async function writeStandardOutput(text: Text): Promise<void> {
  for await (const piece of text) {
    // A fault is heard of on the stream itself, which then ends the process.
    if (!process.stdout.write(piece)) await new Promise((go) => process.stdout.once('drain', go));
  }
}

async function writeDraft(text: Text, destination: Destination): Promise<void> {
  const { draft, path } = destination;
  // A device or a pipe is written as it is. A draft takes the permissions of the file it replaces.
  const mode = draft === path ? undefined : statSync(path, { throwIfNoEntry: false })?.mode;
  const file = createWriteStream(draft, { fd: openSync(draft, 'w', mode) });
  await (isCompressed(destination) ? pipeline(text, createGzip(), file) : pipeline(text, file));
}

async function reviseDraft(revise: Revision, destination: Destination): Promise<void> {
  const { draft } = destination;
  const file = createReadStream(draft, { fd: openSync(draft, 'r') });
  // The open file outlives its name, which the new draft takes.
  rmSync(draft);
  const earlier = isCompressed(destination) ? file.compose(createGunzip()) : file;
  await writeDraft(earlier.setEncoding('utf8').map(revise), destination);
}

async function writeFile(
  text: Text,
  destination: Destination,
  revision?: () => Revision | undefined,
): Promise<void> {
  const { draft, path } = destination;
  const discard = (): void => {
    if (draft !== path) rmSync(draft, { force: true });
  };
  const withdraw = onStop(discard);
  try {
    await writeDraft(text, destination);
    if (draft === path) return;
    const revise = revision?.();
    if (revise) await reviseDraft(revise, destination);
    renameSync(draft, path);
  } catch (error) {
    discard();
    throw unwritable(error, path);
  } finally {
    withdraw();
  }
}

/**
 * Takes the text no faster than it can be written. A file appears only once it is whole, and has
 * been through the `revision` that is offered at its end, if one is.
 */
export async function writeOutput(
  text: Text,
  destination?: Destination,
  revision?: () => Revision | undefined,
): Promise<void> {
  await (destination ? writeFile(text, destination, revision) : writeStandardOutput(text));
  clearStatus();
}

export function writeJson(value: unknown): Promise<void> {
  return writeOutput([`${JSON.stringify(value)}\n`]);
}
