import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, jest, test } from '@jest/globals';
import {
  expectExampleToRun,
  outputOf,
  PUBLISHED,
  ROOT,
  scratchFolder,
} from './support/workspace.js';

jest.setTimeout(300_000);

const STANDALONE = ['constraint-dp', 'span-candidates', 'corpus-readers', 'nn-potentials', 'poe'];

const scratch = scratchFolder();
const tarballOf = (name: string) => join(scratch, `${name.replace('/', '-')}.tgz`);
const tool = (name: string) => join(ROOT, 'node_modules/.bin', name);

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
  await outputOf(['npm', 'install', '--ignore-scripts', ...flags, ...names.map(tarballOf)], {
    cwd,
  });
  return cwd;
}

async function expectTypesToResolve(names: string[], cwd: string) {
  const imports = names.map((name, index) => `export * as package${index} from '${name}';`);
  writeFileSync(join(cwd, 'main.ts'), imports.join('\n'));
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--types', 'node'];
  const typeRoots = ['--typeRoots', join(ROOT, 'node_modules/@types')];
  expect(await outputOf([tool('tsc'), ...flags, ...typeRoots, 'main.ts'], { cwd })).toBe('');
}

beforeAll(async () => {
  for (const { name, folder } of PUBLISHED) {
    await outputOf(['pnpm', 'pack', '--out', tarballOf(name)], { cwd: folder });
  }
});

test.each(PUBLISHED)('$name passes publint, and ships a licence and a README', async ({ name }) => {
  await outputOf([tool('publint'), 'run', '--strict', tarballOf(name)], { cwd: scratch });
  const listing = await outputOf(['tar', '-tzf', tarballOf(name)], { cwd: scratch });
  expect(listing.split('\n')).toEqual(
    expect.arrayContaining(['package/LICENSE', 'package/README.md']),
  );
});

test.each(STANDALONE)('%s works with only its own dependencies', async (shortName) => {
  const name = `@semrole/${shortName}`;
  const project = await installInEmptyProject(shortName, withWorkspaceDependencies(name));
  await expectExampleToRun(findPackage(name), project);
  await expectTypesToResolve([name], project);
});

test('all the tarballs install together, offline too, and the English model labels from there', async () => {
  const names = PUBLISHED.map(({ name }) => name);
  // The first install leaves the third-party dependencies in npm's cache.
  await installInEmptyProject('online', names);
  const project = await installInEmptyProject('offline', names, '--offline');
  await expectExampleToRun(findPackage('@semrole/model-en'), project);
  // The command's package is no library.
  await expectTypesToResolve(
    names.filter((name) => name !== '@semrole/cli'),
    project,
  );
});
