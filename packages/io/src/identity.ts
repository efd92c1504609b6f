import { fstatSync, statSync } from 'node:fs';

/** After a status without `bigint` finds a pipe, Node 20 resolves the next linked package wrongly. */
export const BIG = { bigint: true } as const;

/** The same for all names and descriptors of a regular file, and undefined for anything else. */
export function identityOf(file: string | number): string | undefined {
  try {
    const status = typeof file === 'number' ? fstatSync(file, BIG) : statSync(file, BIG);
    return status.isFile() ? `${status.dev}:${status.ino}` : undefined;
  } catch {
    return undefined;
  }
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path, BIG).isDirectory();
  } catch {
    return false;
  }
}
