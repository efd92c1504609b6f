import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, jest, test } from '@jest/globals';
import { readManifest } from '../../scripts/workspace/layout.js';
import { expectLabelled, freshClone, TEXT } from '../support/clone.js';
import { outputOf, PUBLISHED, ROOT } from '../support/workspace.js';

jest.setTimeout(600_000);

const { scratch, clone, env, inClone } = freshClone();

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
  await outputOf(['npm', 'run', 'build'], inClone);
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
