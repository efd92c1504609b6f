import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe } from '@jest/globals';
import { chromium, type Browser } from 'playwright-core';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
  )
  .find((path) => existsSync(path));

/** Skips its tests where Chromium is not installed, except in CI, where they then fail. */
export const describeInChromium = executablePath || process.env.CI ? describe : describe.skip;

export async function launchChromium(): Promise<Browser> {
  if (!executablePath) throw new Error('Chromium is not on PATH; install it to run browser tests');
  return chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
