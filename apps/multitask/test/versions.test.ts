import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT } from '../../../test/support/workspace.js';
import { multitask, newFolder } from './support/experiments.js';

// Each folder was written with a tiny model in the place of that release's bundled one.
test.each([1, 2])(
  'a folder of version %i keeps its results and its parser, and takes more experts',
  async (version) => {
    const cwd = newFolder();
    cpSync(join(ROOT, 'apps/multitask/test/fixtures'), cwd, { recursive: true });
    const run = (...more: string[]) =>
      multitask(cwd, 'run', 'experiment.json', '--out', `folder-${version}`, ...more);

    const again = await run();
    expect(again.stdout).toMatch(/^alone +37\.5 /m);
    expect(again.stderr).not.toContain('started');

    const wider = await run('--experts', '2');
    expect(wider.status).toBe(0);
    expect(wider.stderr).toContain('train alone, seed 2: done');
    expect(wider.stderr).not.toMatch(/prepare|seed 1: started/);
  },
);
