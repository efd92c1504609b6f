import { createReadStream } from 'node:fs';
import { PassThrough, type Readable } from 'node:stream';
import { promisify } from 'node:util';
import type { ReadEntry } from 'tar';
import type { Entry, Options, ZipFile } from 'yauzl';

/** A regular file of an archive. Links and devices are never followed or made. */
export interface ArchiveMember {
  path: string;
  bytes: number;
  /** To be called, if at all, before the next member is asked for. */
  open(): Promise<Readable>;
}

export function isArchive(path: string): boolean {
  return /\.(?:zip|tar|tar\.gz|tgz)$/i.test(path);
}

async function* tarMembers(archive: string): AsyncGenerator<ArchiveMember> {
  const { Parser } = await import('tar');
  const entries = new PassThrough({ objectMode: true });
  const parser = new Parser({ strict: true, onReadEntry: (entry) => entries.write(entry) });
  const input = createReadStream(archive);
  let content: PassThrough | undefined;
  function fail(error: Error): void {
    content?.destroy(error);
    entries.destroy(error);
  }
  parser.on('error', fail).on('end', () => entries.end());
  input.on('error', fail).pipe(parser as unknown as NodeJS.WritableStream);
  try {
    for await (const entry of entries as AsyncIterable<ReadEntry>) {
      const open = async (): Promise<Readable> => entry.pipe((content = new PassThrough()));
      if (entry.type.endsWith('File')) yield { path: entry.path, bytes: entry.size, open };
      if (content) entry.unpipe(content);
      content = undefined;
      entry.resume();
    }
  } finally {
    input.destroy();
  }
}

function zipEntries(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  return new Promise((resolve, reject) => {
    zip.on('entry', (entry: Entry) => entries.push(entry));
    zip.on('end', () => resolve(entries)).on('error', reject);
  });
}

async function* zipMembers(archive: string): AsyncGenerator<ArchiveMember> {
  const { default: yauzl } = await import('yauzl');
  const zip = await promisify<string, Options, ZipFile>(yauzl.open)(archive, { autoClose: false });
  const openEntry = promisify<Entry, Readable>(zip.openReadStream.bind(zip));
  try {
    const entries = await zipEntries(zip);
    for (const entry of entries.sort((one, other) => (one.fileName < other.fileName ? -1 : 1))) {
      const { fileName: path, uncompressedSize: bytes } = entry;
      if (!path.endsWith('/')) yield { path, bytes, open: () => openEntry(entry) };
    }
  } finally {
    zip.close();
  }
}

/**
 * The files of a zip archive in the order of their names, or of a tar archive in its own. Each
 * kind's library is loaded on first use, so that reading a plain file waits for neither.
 */
export function archiveMembers(archive: string): AsyncGenerator<ArchiveMember> {
  return /\.(?:zip|whl)$/i.test(archive) ? zipMembers(archive) : tarMembers(archive);
}
