import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Chunks } from '../lines.js';
import { archiveMembers, isArchive, type ArchiveMember } from './archives.js';
import { fileChunks, unpacked, unreadable } from './bytes.js';

/** A file on disk or in an archive. Nothing is ever extracted to disk. */
export interface SourceFile {
  /** For a member of an archive: the archive's path, a slash, and the path inside it. */
  path: string;
  /** To be read before the next file is asked for. */
  chunks: Chunks;
}

/** Takes a path from the top of the folder or archive. */
export type FileFilter = (name: string) => boolean;

/** Hidden files, and the shadows that macOS adds to archives. */
const HIDDEN = /(^|[/\\])(\.[^./\\]|__MACOSX)/;

async function isFolder(path: string): Promise<boolean> {
  try {
    return (await stat(path)).isDirectory();
  } catch (error) {
    throw unreadable(error, path);
  }
}

async function* folderFiles(folder: string, isWanted: FileFilter): AsyncGenerator<SourceFile> {
  const names = await readdir(folder, { recursive: true }).catch((error: unknown) => {
    throw unreadable(error, folder);
  });
  for (const name of names.filter(isWanted).sort()) {
    const path = join(folder, name);
    if (!(await isFolder(path))) yield { path, chunks: fileChunks(path) };
  }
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

/**
 * The file at `path`, or the files in the folder tree or archive there that the first filter
 * accepts. If it accepts none, the next filter is tried.
 */
export async function* sourceFiles(
  path: string,
  ...filters: FileFilter[]
): AsyncGenerator<SourceFile> {
  const list = (await isFolder(path)) ? folderFiles : isArchive(path) ? archiveFiles : undefined;
  if (!list) {
    yield { path, chunks: fileChunks(path) };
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
