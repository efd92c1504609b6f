import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { lock } from 'proper-lockfile';

/** A lock is renewed each second, so one that is older than this is a killed run's. */
const STALE_MS = 5000;
const RETRY_MS = 200;

/** Waits until no other run has the job, and returns the function that gives it back. */
export async function lockJob(
  folder: string,
  id: string,
  onWait: () => void,
): Promise<() => Promise<void>> {
  await mkdir(join(folder, 'locks'), { recursive: true });
  // A lock that was lost while the machine slept costs repeated work, which is no reason to stop.
  const options = { realpath: false, stale: STALE_MS, update: 1000, onCompromised: () => {} };
  for (let tries = 0; ; tries++) {
    try {
      const release = await lock(join(folder, 'locks', id), options);
      return () => release().catch(() => {});
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      if (tries === 0) onWait();
      await setTimeout(RETRY_MS);
    }
  }
}
