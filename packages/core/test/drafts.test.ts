import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { claimDraft } from '@semrole/core/node';
import { scratchFolder } from '../../../test/support/workspace.js';

const folder = scratchFolder();

test('only the drafts that ended processes made of the same path are removed', () => {
  const { pid: ended } = spawnSync(process.execPath, ['--version']);
  const kept = ['out.csv', `out.csv.${process.ppid}.partial`, `sales.${ended}.partial`];
  for (const name of [...kept, `out.csv.${ended}.partial`]) writeFileSync(join(folder, name), '');
  const path = join(folder, 'out.csv');
  expect(claimDraft(path)).toBe(`${path}.${process.pid}.partial`);
  expect(readdirSync(folder).sort()).toEqual(kept.sort());
});
