import { fstatSync, statSync } from 'node:fs';

/** The draft of any run's output, whether that run is alive or was killed. */
const DRAFT = /\.\d+\.partial$/;

const [STANDARD_OUTPUT, STANDARD_ERROR] = [1, 2];

/** After a status without `bigint` finds a pipe, Node 20 resolves the next linked package wrongly. */
const BIG = { bigint: true } as const;

/** The same for all names of a regular file, and undefined for anything else. */
export function identityOf(file: string | number): string | undefined {
  try {
    const status = typeof file === 'number' ? fstatSync(file, BIG) : statSync(file, BIG);
    return status.isFile() ? `${status.dev}:${status.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** Tells the files that this run writes, by `-o` or by redirection, under whatever name. */
export function ownOutput(output: string = ''): (path: string) => boolean {
  const written = [output, STANDARD_OUTPUT, STANDARD_ERROR].map(identityOf).filter(Boolean);
  return (path) => DRAFT.test(path) || (written.length > 0 && written.includes(identityOf(path)));
}
