import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { archiveMembers, isArchive, type FileFilter, type SourceFile } from './archives.js';
import { fileChunks, unreadable } from './bytes.js';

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

/**
 * The file at `path`, or the files in the folder tree or archive there that the first filter
 * accepts. If it accepts none, the next filter is tried.
 */
export async function* sourceFiles(
  path: string,
  ...filters: FileFilter[]
): AsyncGenerator<SourceFile> {
  const list = (await isFolder(path)) ? folderFiles : isArchive(path) ? archiveMembers : undefined;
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
