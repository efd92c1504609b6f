// Installs and builds the workspace with nothing but Node and npm, and only when files changed.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest, ROOT, workspaceFolders } from './layout.js';
import { exclusively } from './lock.js';
import { PNPM_PREFIX, runStep } from './run-step.js';

const PNPM = join(PNPM_PREFIX, 'node_modules/pnpm');
const NOT_SOURCE = /^(\..*|node_modules|dist|generated|test|.*\.md|.*\.tgz)$/;

const inRoot = (...names) => names.map((name) => join(ROOT, name));
const inEachPackage = (name) => workspaceFolders().map((folder) => join(folder, name));

function sourceFiles(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? sourceFiles(path) : path;
    });
}

function describeFile(path) {
  const status = statSync(path, { throwIfNoEntry: false });
  return `${path} ${status?.size} ${status?.mtimeMs}`;
}

/** Does `work`, unless it was last done on the same `inputs` and its `outputs` are still there. */
async function refresh(work, { inputs, outputs }) {
  const stamp = join(ROOT, 'node_modules', `.semrole-${work.name}`);
  const state = inputs.map(describeFile).join('\n');
  const isFresh = () =>
    [stamp, ...outputs].every(existsSync) && readFileSync(stamp, 'utf8') === state;
  if (isFresh()) return;
  await exclusively(() => {
    if (isFresh()) return;
    work();
    writeFileSync(stamp, state);
  });
}

function fetchPnpm() {
  const { packageManager } = readManifest(ROOT);
  if (existsSync(PNPM) && `pnpm@${readManifest(PNPM).version}` === packageManager) return;
  mkdirSync(PNPM_PREFIX, { recursive: true });
  writeFileSync(join(PNPM_PREFIX, 'package.json'), '{}\n');
  runStep(
    `fetching ${packageManager}`,
    ['npm', 'install', '--no-audit', '--no-fund', packageManager],
    { cwd: PNPM_PREFIX },
  );
}

function install() {
  fetchPnpm();
  // With scripts off, the root's `prepare` cannot start set-up again.
  const flags = ['--frozen-lockfile', '--ignore-scripts', '--prod=false'];
  runStep('installing dependencies', [
    'pnpm',
    'install',
    ...flags,
    '--config.confirm-modules-purge=false',
  ]);
}

function build() {
  const flags = ['--output-logs=errors-only', '--concurrency=100%'];
  runStep('building', ['pnpm', 'exec', 'turbo', 'run', 'build', ...flags]);
}

export async function ensureInstalled() {
  const settings = inRoot('package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml');
  const inputs = [...settings, ...inEachPackage('package.json')];
  await refresh(install, { inputs, outputs: [PNPM] });
}

export async function ensureBuilt() {
  await ensureInstalled();
  const settings = inRoot('pnpm-lock.yaml', 'tsconfig.base.json', 'turbo.json');
  const inputs = [...settings, ...workspaceFolders().flatMap(sourceFiles)];
  await refresh(build, { inputs, outputs: inEachPackage('dist') });
}
