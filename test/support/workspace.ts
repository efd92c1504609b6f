import { execFile, type ExecFileOptions } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect } from '@jest/globals';
import { readManifest, workspaceFolders } from '../../scripts/workspace/layout.js';

export { ROOT } from '../../scripts/workspace/layout.js';

export interface Package {
  name: string;
  folder: string;
  dependencies?: Record<string, string>;
  private?: boolean;
}

export const PUBLISHED: Package[] = workspaceFolders()
  .map((folder: string) => ({ ...readManifest(folder), folder }))
  .filter((each: Package) => !each.private);

/** A folder outside the checkout, removed after the file's tests. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'semrole-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }), 300_000);
  return folder;
}

/** The environment of a user's shell, without what `npm test` added. */
const SHELL_ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(INIT_CWD|NODE_PATH|NODE_ENV|FORCE_COLOR|npm_(?!config_))/.test(name),
  ),
);

type RunOptions = Pick<ExecFileOptions, 'env'> & { cwd: string; input?: string };
type Outcome = { status: unknown; stdout: string; stderr: string };

export function run([command, ...parameters]: string[], { cwd, env, input }: RunOptions) {
  return new Promise<Outcome>((resolve) => {
    const options = { cwd, env: { ...SHELL_ENVIRONMENT, ...env }, maxBuffer: 2 ** 26 };
    const child = execFile(command, parameters, options, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}

/** The standard output of a command that must succeed. */
export async function outputOf(command: string[], options: RunOptions): Promise<string> {
  const { status, stdout, stderr } = await run(command, options);
  if (status !== 0) throw new Error(`${command.join(' ')} gave ${status}\n${stdout}\n${stderr}`);
  return stdout;
}

/** Runs the README's example in `cwd`, and compares what it prints with the block after it. */
export async function expectExampleToRun({ folder }: Package, cwd: string): Promise<void> {
  const readme = readFileSync(join(folder, 'README.md'), 'utf8');
  const blocks = /^## Example\n.*?^```js\n(.*?)^```$.*?^```text\n(.*?)^```$/ms.exec(readme);
  if (!blocks) throw new Error('the README needs a js and a text block under "## Example"');
  const [, input, expected] = blocks;
  expect(await outputOf([process.execPath, '--input-type=module'], { cwd, input })).toBe(expected);
}
