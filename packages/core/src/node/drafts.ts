import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const DRAFT_NAME = /^(.*)\.(\d+)\.partial$/s;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/**
 * Where this process may write what is to be renamed to `path` once it is whole. The drafts of
 * `path` that killed processes left behind are removed.
 */
export function claimDraft(path: string): string {
  const folder = dirname(path);
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const [, target, pid] = DRAFT_NAME.exec(name) ?? [];
    if (target === basename(path) && !isRunning(Number(pid)))
      rmSync(join(folder, name), { recursive: true, force: true });
  }
  return `${path}.${process.pid}.partial`;
}
