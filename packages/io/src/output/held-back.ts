import { open, rm, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unwritable } from './destination.js';

/** In characters. A longer text waits on disk. */
const MOST_IN_MEMORY = 2 ** 20;

/** The open file outlives its name, so not even a killed run leaves it behind. */
async function namelessFile(folder: string): Promise<FileHandle> {
  const path = join(folder, `.semrole-${crypto.randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await rm(path);
  return file;
}

/** The same text, of which nothing is given until all of it has come. Memory stays flat. */
export async function* heldBack(
  text: AsyncIterable<string>,
  folder: string = tmpdir(),
): AsyncGenerator<string> {
  let file: FileHandle | undefined;
  let latest = '';
  try {
    for await (const piece of text) {
      if ((latest += piece).length < MOST_IN_MEMORY) continue;
      try {
        file ??= await namelessFile(folder);
        await file.appendFile(latest);
      } catch (error) {
        throw unwritable(error, folder);
      }
      latest = '';
    }
    if (file) yield* file.createReadStream({ start: 0, encoding: 'utf8', autoClose: false });
    yield latest;
  } finally {
    await file?.close();
  }
}
