import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeAll, expect } from '@jest/globals';
import { outputOf, ROOT, scratchFolder } from './workspace.js';

export const TEXT = 'Ada sold Bob a loom.';

export function expectLabelled(jsonLine: string) {
  const { text, propositions } = JSON.parse(jsonLine);
  expect(text).toBe(TEXT);
  expect(propositions).toMatchObject([{ frame: 'sell.01' }]);
  expect(propositions[0].arguments[0]).toMatchObject({ role: 'ARG0', text: 'Ada' });
}

/** A repository with this checkout's files, and nothing installed or built. */
export function freshClone() {
  const scratch = scratchFolder();
  const clone = join(scratch, 'clone');
  const decoys = join(scratch, 'decoys');
  const env = {
    // Any pnpm that this machine has is hidden behind one that fails.
    PATH: [decoys, process.env.PATH].join(delimiter),
    // What this checkout has compiled need not be compiled again.
    TURBO_CACHE_DIR: join(ROOT, '.turbo/cache'),
  };
  const inClone = { cwd: clone, env };

  beforeAll(async () => {
    mkdirSync(decoys);
    writeFileSync(join(decoys, 'pnpm'), '#!/bin/sh\nexit 127\n', { mode: 0o755 });

    // Copied rather than cloned, so that uncommitted work is tested too.
    const listFiles = ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'];
    for (const file of (await outputOf(listFiles, { cwd: ROOT })).split('\0')) {
      if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone, file));
    }
    const git = ['git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
    for (const step of ['init --initial-branch=main', 'add .', 'commit --no-gpg-sign -m Copy']) {
      await outputOf([...git, ...step.split(' ')], inClone);
    }
  });

  return { scratch, clone, env, inClone };
}
