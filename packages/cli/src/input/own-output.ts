import { fstatSync, statSync, type Stats } from 'node:fs';

/** The draft of any run's output, whether that run is alive or was killed. */
const DRAFT = /\.\d+\.partial$/;

function identityOf(status: () => Stats): string | undefined {
  try {
    const found = status();
    return found.isFile() ? `${found.dev}:${found.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** Tells the files that this run writes, by `-o` or by redirection, under whatever name. */
export function ownOutput(output?: string): (path: string) => boolean {
  const written = [
    identityOf(() => fstatSync(1)),
    identityOf(() => fstatSync(2)),
    output && identityOf(() => statSync(output)),
  ].filter(Boolean);
  return (path) =>
    DRAFT.test(path) || (written.length > 0 && written.includes(identityOf(() => statSync(path))));
}
