import type { Stats } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { SemroleError } from '@semrole/core';
import type { Chunks } from '../lines.js';
import { archiveMembers, isArchive, type ArchiveMember } from './archives.js';
import { fileChunks, unpacked, unreadable } from './bytes.js';

/** A file on disk or in an archive. Nothing is ever extracted to disk. */
export interface SourceFile {
  /** For a member of an archive: the archive's path, a slash, and the path inside it. */
  path: string;
  /** To be read before the next file is asked for. */
  chunks: Chunks;
  /** The share of the whole source that has been read. An archive does not tell. */
  shareRead?(): number;
}

/** Takes a path from the top of the folder or archive. */
export type FileFilter = (name: string) => boolean;

/** Hidden files, and the shadows that macOS adds to archives. */
const HIDDEN = /(^|[/\\])(\.[^./\\]|__MACOSX)/;

function statusOf(path: string): Promise<Stats> {
  return stat(path).catch((error: unknown) => {
    throw unreadable(error, path);
  });
}

function* plainFiles(files: readonly { path: string; size: number }[]): Generator<SourceFile> {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let [before, read] = [0, 0];
  // A pipe has no size.
  const shareRead = total > 0 ? (): number => Math.min(1, read / total) : undefined;
  for (const { path, size } of files) {
    const start = before;
    yield { path, chunks: fileChunks(path, (bytes) => (read = start + bytes)), shareRead };
    before += size;
  }
}

/** Told of a subfolder that cannot be opened. Without it, that ends the walk. */
type OnShut = (failure: SemroleError) => unknown;

/** Links are followed, but into no folder twice. */
async function folderNames(top: string, onShut?: OnShut): Promise<string[]> {
  const names: string[] = [];
  const seen = new Set<string>();
  async function walk(inner: string): Promise<void> {
    const folder = join(top, inner);
    const opened = await Promise.all([
      realpath(folder),
      readdir(folder, { withFileTypes: true }),
    ]).catch((error: unknown) => {
      if (!onShut || inner === '') throw unreadable(error, folder);
      onShut(unreadable(error, folder));
    });
    if (!opened || seen.has(opened[0])) return;
    seen.add(opened[0]);
    for (const entry of opened[1].filter(({ name }) => !HIDDEN.test(name))) {
      const name = join(inner, entry.name);
      const target = entry.isSymbolicLink() ? await stat(join(top, name)).catch(() => {}) : entry;
      if (target?.isDirectory()) await walk(name);
      // A broken link is reported when it is read. A pipe or a device would never end.
      else if (!target || target.isFile()) names.push(name);
    }
  }
  await walk('');
  return names.sort();
}

async function* folderFiles(folder: string, isWanted: FileFilter): AsyncGenerator<SourceFile> {
  const files = [];
  for (const name of (await folderNames(folder)).filter(isWanted)) {
    const path = join(folder, name);
    files.push({ path, size: (await stat(path).catch(() => {}))?.size ?? 0 });
  }
  yield* plainFiles(files);
}

async function* contentOf(member: ArchiveMember): AsyncGenerator<Uint8Array> {
  yield* await member.open();
}

async function* archiveFiles(archive: string, isWanted: FileFilter): AsyncGenerator<SourceFile> {
  try {
    for await (const member of archiveMembers(archive)) {
      const path = `${archive}/${member.path}`;
      if (isWanted(member.path)) yield { path, chunks: unpacked(path, () => contentOf(member)) };
    }
  } catch (error) {
    throw unreadable(error, archive);
  }
}

/** The paths inside a folder or an archive. A plain file has none. */
export async function memberNames(path: string, onShut?: OnShut): Promise<string[]> {
  if ((await statusOf(path)).isDirectory()) return folderNames(path, onShut);
  const names = [];
  if (isArchive(path)) {
    for await (const file of sourceFiles(path, () => true)) {
      names.push(file.path.slice(path.length + 1));
    }
  }
  return names;
}

/**
 * The file at `path`, or the files in the folder tree or archive there that the first filter
 * accepts. If it accepts none, the next filter is tried.
 */
export async function* sourceFiles(
  path: string,
  ...filters: FileFilter[]
): AsyncGenerator<SourceFile> {
  const status = await statusOf(path);
  const list = status.isDirectory() ? folderFiles : isArchive(path) ? archiveFiles : undefined;
  if (!list) {
    yield* plainFiles([{ path, size: status.size }]);
    return;
  }
  for (const isWanted of filters) {
    let isFound = false;
    for await (const file of list(path, (name) => !HIDDEN.test(name) && isWanted(name))) {
      isFound = true;
      yield file;
    }
    if (isFound) return;
  }
}
