import { createReadStream } from 'node:fs';
import { PassThrough, type Readable } from 'node:stream';
import { promisify } from 'node:util';
import { Parser, type ReadEntry } from 'tar';
import yauzl from 'yauzl';

/** A regular file of an archive. Links and devices are never followed or made. */
export interface Member {
  path: string;
  bytes: number;
  /** To be called, if at all, before the next member is asked for. */
  open(): Promise<Readable>;
}

export function isArchive(path: string): boolean {
  return /\.(?:zip|tar|tar\.gz|tgz)$/i.test(path);
}

async function* tarMembers(archive: string): AsyncGenerator<Member> {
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
      content = undefined;
      entry.resume();
    }
  } finally {
    input.destroy();
  }
}

async function* zipMembers(archive: string): AsyncGenerator<Member> {
  const zip = await promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open)(archive, {
    autoClose: false,
  });
  const entries = new PassThrough({ objectMode: true });
  zip.on('entry', (entry: yauzl.Entry) => entries.write(entry)).on('end', () => entries.end());
  zip.on('error', (error: Error) => entries.destroy(error));
  const openEntry = promisify<yauzl.Entry, Readable>(zip.openReadStream.bind(zip));
  try {
    for await (const entry of entries as AsyncIterable<yauzl.Entry>) {
      const { fileName: path, uncompressedSize: bytes } = entry;
      if (!path.endsWith('/')) yield { path, bytes, open: () => openEntry(entry) };
    }
  } finally {
    zip.close();
  }
}

export function membersOf(archive: string): AsyncGenerator<Member> {
  return /\.zip$/i.test(archive) ? zipMembers(archive) : tarMembers(archive);
}
