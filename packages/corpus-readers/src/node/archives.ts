import { promisify } from 'node:util';
import { Parser, type ReadEntry } from 'tar';
import yauzl from 'yauzl';
import type { Chunks } from '../lines.js';
import { fileChunks, unpacked, unreadable } from './bytes.js';

/** A file on disk or in an archive. Nothing is ever extracted to disk. */
export interface SourceFile {
  /** For a member of an archive: the archive's path, a slash, and the path inside it. */
  path: string;
  chunks: Chunks;
}

/** Takes a path from the top of the folder or archive. */
export type FileFilter = (name: string) => boolean;

export function isArchive(path: string): boolean {
  return /\.(zip|tar|tar\.gz|tgz)$/i.test(path);
}

async function* tarMembers(archive: string, isWanted: FileFilter): AsyncGenerator<SourceFile> {
  const ready: SourceFile[] = [];
  let fault: unknown;
  const parser = new Parser({
    strict: true,
    filter: (name, entry) => (entry as ReadEntry).type.endsWith('File') && isWanted(name),
    onReadEntry(entry) {
      const path = `${archive}/${entry.path}`;
      const pieces: Uint8Array[] = [];
      entry.on('end', () => ready.push({ path, chunks: unpacked(path, () => pieces) }));
      entry.on('data', (piece) => pieces.push(piece));
    },
  });
  parser.on('error', (error) => (fault ??= error));
  for await (const chunk of fileChunks(archive)) {
    parser.write(chunk as Buffer);
    if (fault) throw fault;
    yield* ready.splice(0);
  }
  parser.end();
  if (fault) throw fault;
  yield* ready;
}

function listEntries(zip: yauzl.ZipFile): Promise<yauzl.Entry[]> {
  const entries: yauzl.Entry[] = [];
  return new Promise((resolve, reject) => {
    zip.on('entry', (entry: yauzl.Entry) => entries.push(entry));
    zip.on('end', () => resolve(entries)).on('error', reject);
  });
}

async function* zipMembers(archive: string, isWanted: FileFilter): AsyncGenerator<SourceFile> {
  const open = promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open);
  const zip = await open(archive, { autoClose: false });
  const openEntry = promisify(zip.openReadStream.bind(zip));
  async function* content(entry: yauzl.Entry): AsyncGenerator<Uint8Array> {
    yield* await openEntry(entry);
  }
  try {
    const entries = (await listEntries(zip))
      .filter(({ fileName }) => !fileName.endsWith('/') && isWanted(fileName))
      .sort((one, other) => (one.fileName < other.fileName ? -1 : 1));
    for (const entry of entries) {
      const path = `${archive}/${entry.fileName}`;
      yield { path, chunks: unpacked(path, () => content(entry)) };
    }
  } finally {
    zip.close();
  }
}

export async function* archiveMembers(
  archive: string,
  isWanted: FileFilter,
): AsyncGenerator<SourceFile> {
  try {
    yield* (/\.zip$/i.test(archive) ? zipMembers : tarMembers)(archive, isWanted);
  } catch (error) {
    throw unreadable(error, archive);
  }
}
