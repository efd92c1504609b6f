// What a newcomer does with the repository. The tests share one clone, and run in order.
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import { expectLabelled, freshClone, TEXT } from './support/clone.js';
import { outputOf, run } from './support/workspace.js';

jest.setTimeout(600_000);

const { clone, env, inClone } = freshClone();

describe('npm start', () => {
  const label = ['npm', 'start', '--', 'label'];

  test('sets up once for two commands at a time, and leaves them their input and output', async () => {
    const outcomes = await Promise.all([1, 2].map(() => run(label, { ...inClone, input: TEXT })));
    expect(outcomes).toMatchObject([{ status: 0 }, { status: 0 }]);
    for (const { stdout } of outcomes) expectLabelled(stdout);
    expect(outcomes.filter(({ stderr }) => stderr.includes('semrole: building'))).toHaveLength(1);
    expect(await outputOf(['git', 'status', '--short'], inClone)).toBe('');
  });

  test('does no set-up when fresh, and reads paths from where it was typed', async () => {
    const cwd = join(clone, 'docs');
    writeFileSync(join(cwd, 'my notes.txt'), TEXT);
    const { stdout, stderr } = await run([...label, '-i', 'my notes.txt'], { cwd, env });
    expectLabelled(stdout);
    expect(stderr).not.toMatch(/installing|building/);
  });

  test('passes on the exit code', async () => {
    expect(await run([...label, '--no-such-flag'], inClone)).toMatchObject({
      status: 2,
      stdout: '',
    });
  });

  test('installs again when the lockfile changes', async () => {
    appendFileSync(join(clone, 'pnpm-lock.yaml'), '\n');
    expect((await run([...label, TEXT], inClone)).stderr).toContain('semrole: installing');
  });

  test('builds again when a source changes, here for npm run multitask', async () => {
    const program = join(clone, 'apps/multitask/src/bin.ts');
    writeFileSync(program, "console.log('new', process.argv.slice(2));");
    expect(await outputOf(['npm', 'run', 'multitask', '--', 'a'], inClone)).toBe("new [ 'a' ]\n");
    await outputOf(['git', 'restore', program], inClone);
  });
});
