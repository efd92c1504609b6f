// What a newcomer does with the repository. The tests share one clone, and run in order.
import { once } from 'node:events';
import { appendFileSync, cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, jest, test } from '@jest/globals';
import { readManifest } from '../scripts/workspace/layout.js';
import { outputOf, PUBLISHED, ROOT, run, scratchFolder } from './support/workspace.js';

jest.setTimeout(600_000);

const TEXT = 'Ada sold Bob a loom.';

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

function expectLabelled(jsonLine: string) {
  const { text, propositions } = JSON.parse(jsonLine);
  expect(text).toBe(TEXT);
  expect(propositions).toMatchObject([{ frame: 'sell.01' }]);
  expect(propositions[0].arguments[0]).toMatchObject({ role: 'ARG0', text: 'Ada' });
}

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

test('the root package installs from a git URL', async () => {
  const inProject = { cwd: join(scratch, 'from-git'), env };
  mkdirSync(inProject.cwd);
  writeFileSync(join(inProject.cwd, 'package.json'), '{}');
  await outputOf(['npm', 'install', `git+${pathToFileURL(clone).href}`], inProject);

  const command = join(inProject.cwd, 'node_modules/.bin/semrole');
  expectLabelled(await outputOf([command, 'label', TEXT, '--workers', '2'], inProject));
  const program = "import('semrole').then(({ eventsOf }) => console.log(typeof eventsOf))";
  expect(await outputOf([process.execPath, '-e', program], inProject)).toBe('function\n');
});

test('a changeset versions every package, and a dry run would publish them', async () => {
  writeFileSync(join(clone, '.changeset/test.md'), "---\n'@semrole/poe': major\n---\n\nA test.\n");
  await outputOf(['npm', 'run', 'version-packages'], inClone);
  const version = `${parseInt(readManifest(ROOT).version) + 1}.0.0`;
  expect(readManifest(clone).version).toBe(version);

  // An empty registry of our own, so that nothing could be published even by mistake.
  const methods: unknown[] = [];
  const registry = createServer(({ method }, response) => {
    methods.push(method);
    response.writeHead(404).end('{}');
  });
  await once(registry.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(registry.address() as AddressInfo).port}/`;
  const publish = ['pnpm', 'publish', '--recursive', '--dry-run', '--no-git-checks'];
  const output = await outputOf([...publish, `--registry=${url}`], {
    cwd: clone,
    env: { npm_config_loglevel: 'notice' },
  }).finally(() => registry.close());

  for (const { name } of PUBLISHED) expect(output).toContain(`+ ${name}@${version}`);
  expect(new Set(methods)).toEqual(new Set(['GET']));
});
