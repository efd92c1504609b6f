import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { CACHE, ROOT } from './layout.js';

export const PNPM_PREFIX = join(CACHE, 'pnpm');

/** Settings that describe the npm command that started us, and would misdirect a nested one. */
const OUTER_SETTINGS =
  /^npm_config_(global|location|(local_|global_)?prefix|dry_run|omit|json|loglevel|user_agent)$/i;

/** Puts the pinned pnpm first on PATH, where turbo and changesets look for it. */
export function toolEnvironment(...binFolders) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !OUTER_SETTINGS.test(name) && name.toUpperCase() !== 'PATH',
  );
  const folders = [...binFolders, join(PNPM_PREFIX, 'node_modules/.bin'), process.env.PATH];
  return {
    ...Object.fromEntries(inherited),
    PATH: folders.join(delimiter),
    TURBO_TELEMETRY_DISABLED: '1',
    TURBO_NO_UPDATE_NOTIFIER: '1',
  };
}

export function fail(message) {
  console.error(`semrole: ${message}`);
  process.exit(1);
}

/** Runs one step of set-up, or exits. Standard input and output are left to the user's command. */
export function runStep(title, [command, ...parameters], { remedy, ...options } = {}) {
  console.error(`semrole: ${title}`);
  const { status, error } = spawnSync(command, parameters, {
    cwd: ROOT,
    env: toolEnvironment(),
    stdio: ['ignore', process.stderr, process.stderr],
    // On Windows, npm and pnpm are batch files.
    shell: process.platform === 'win32' && command.endsWith('npm'),
    ...options,
  });
  if (status === 0) return;
  const cause = error ? ` (${error.message})` : '';
  fail(`${title} failed${cause}; ${remedy ?? 'see the messages above'}`);
}
