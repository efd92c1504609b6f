import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { beforeAll, expect, jest, test } from '@jest/globals';
import { publint } from 'publint';
import {
  expectExampleToRun,
  outputOf,
  PUBLISHED,
  ROOT,
  scratchFolder,
} from '../support/workspace.js';

jest.setTimeout(300_000);

const STANDALONE = ['constraint-dp', 'span-candidates', 'corpus-readers', 'nn-potentials', 'poe'];

const scratch = scratchFolder();
const tarballOf = (name: string) => join(scratch, `${name.slice(1).replace('/', '-')}.tgz`);

function findPackage(name: string) {
  const found = PUBLISHED.find((each) => each.name === name);
  if (!found) throw new Error(`${name} is not published`);
  return found;
}

function withWorkspaceDependencies(name: string): string[] {
  const needed = Object.keys(findPackage(name).dependencies ?? {});
  const inWorkspace = needed.filter((other) => other.startsWith('@semrole/'));
  return [...new Set([name, ...inWorkspace.flatMap(withWorkspaceDependencies)])];
}

async function installInEmptyProject(project: string, names: string[], ...flags: string[]) {
  const cwd = join(scratch, project);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  const install = ['npm', 'install', '--ignore-scripts', '--no-audit', '--prefer-offline'];
  await outputOf([...install, ...flags, ...names.map(tarballOf)], { cwd });
  return cwd;
}

async function expectTypesToResolve(names: string[], cwd: string) {
  const imports = names.map((name, index) => `export * as package${index} from '${name}';`);
  writeFileSync(join(cwd, 'main.ts'), imports.join('\n'));
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--types', 'node'];
  const typeRoots = ['--typeRoots', join(ROOT, 'node_modules/@types')];
  const tsc = join(ROOT, 'node_modules/.bin/tsc');
  expect(await outputOf([tsc, ...flags, ...typeRoots, 'main.ts'], { cwd })).toBe('');
}

beforeAll(async () => {
  const filters = PUBLISHED.flatMap(({ name }) => ['--filter', name]);
  await outputOf(['pnpm', ...filters, 'pack', '--out', join(scratch, '%s.tgz')], { cwd: ROOT });
});

test.each(PUBLISHED)('$name passes publint, and ships a licence and a README', async ({ name }) => {
  const unpacked = join(scratch, 'unpacked', name);
  mkdirSync(unpacked, { recursive: true });
  await outputOf(['tar', '-xzf', tarballOf(name), '--strip-components=1'], { cwd: unpacked });
  const { messages } = await publint({ pkgDir: unpacked, pack: false, level: 'warning' });
  expect(messages).toEqual([]);
  expect(readdirSync(unpacked)).toEqual(expect.arrayContaining(['LICENSE', 'README.md']));
});

test.each(STANDALONE)('%s works with only its own dependencies', async (shortName) => {
  const name = `@semrole/${shortName}`;
  const project = await installInEmptyProject(shortName, withWorkspaceDependencies(name));
  await expectExampleToRun(findPackage(name), project);
  await expectTypesToResolve([name], project);
});

test('all the tarballs install together, none from a registry, and the English model labels from there', async () => {
  const names = PUBLISHED.map(({ name }) => name);
  // An empty registry of our own for the scope, so that each dependency must be among the tarballs.
  const registry = createServer((_, response) => response.writeHead(404).end('{}'));
  await once(registry.listen(0, '127.0.0.1'), 'listening');
  const flag = `--@semrole:registry=http://127.0.0.1:${(registry.address() as AddressInfo).port}/`;
  const project = await installInEmptyProject('all', names, flag).finally(() => registry.close());
  await expectExampleToRun(findPackage('@semrole/model-en'), project);
  // The command's package is no library.
  await expectTypesToResolve(
    names.filter((name) => name !== '@semrole/cli'),
    project,
  );
});
