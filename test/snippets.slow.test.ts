import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeAll, expect, jest, test } from '@jest/globals';
import { COMMANDS } from '../scripts/workspace/layout.js';
import { SEMROLE, startListening, type Listening } from './support/listening.js';
import { blocksOf, MANUAL } from './support/manual.js';
import { outputOf, PUBLISHED, ROOT, run, scratchFolder } from './support/workspace.js';

jest.setTimeout(600_000);

/** The Python client's own tests run the blocks in Python. */
const INTERPRETERS: Record<string, string[]> = {
  sh: ['bash', '-e', '-o', 'pipefail'],
  js: [process.execPath],
};
const NEEDS_MORE = /^\s*(#|\/\/) Needs: /;
const STARTS_SERVER = /^(?:semrole|npm start --) (serve\b.*)\n$/;
const SERVER_ADDRESS = 'http://127.0.0.1:8080';
const SEMROLE_CALL = /\b(semrole(?:-multitask)?) ((?:data )?[a-z-]+)([^\n|#]*)/g;

const scratch = scratchFolder();
const env = {
  PATH: [scratch, process.env.PATH].join(delimiter),
  SEMROLE_DATA: join(scratch, 'data'),
  CURL_HOME: scratch,
  no_proxy: '127.0.0.1',
};

for (const [name, program] of Object.entries(COMMANDS)) {
  const script = `#!/bin/sh\nexec "${process.execPath}" "${program}" "$@"\n`;
  writeFileSync(join(scratch, name), script, { mode: 0o755 });
}
mkdirSync(join(scratch, 'node_modules/@semrole'), { recursive: true });
for (const { name, folder } of PUBLISHED) symlinkSync(folder, join(scratch, 'node_modules', name));
writeFileSync(join(scratch, '.curlrc'), 'fail\n');

beforeAll(async () => {
  const installed = join(scratch, 'node_modules/semrole');
  const bundle = ['scripts/bundle.js', '--library-only', '--out', join(installed, 'dist')];
  await outputOf([process.execPath, ...bundle], { cwd: ROOT });
  cpSync(join(ROOT, 'package.json'), join(installed, 'package.json'));
  symlinkSync(join(ROOT, 'node_modules/piscina'), join(scratch, 'node_modules/piscina'));
});

function folderFor(page: string) {
  const folder = join(scratch, page);
  cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
  const scripts = { start: 'semrole', multitask: 'semrole-multitask' };
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', scripts }));
  return folder;
}

const runnableBlocks = (page: string) =>
  blocksOf(page).filter(({ language, code }) => language in INTERPRETERS && !NEEDS_MORE.test(code));

test.each(MANUAL.filter((page) => runnableBlocks(page).length > 0))(
  'the snippets of %s run',
  async (page) => {
    const cwd = folderFor(page);
    let server: Listening | undefined;
    try {
      for (const { language, code } of runnableBlocks(page)) {
        const serve = STARTS_SERVER.exec(code)?.[1].split(/\s+/);
        if (serve) {
          await server?.stop();
          server = await startListening([...SEMROLE, ...serve, '--port', '0']);
          continue;
        }
        const local = code.replaceAll(SERVER_ADDRESS, () => {
          if (!server) throw new Error(`no earlier block starts the server for\n${code}`);
          return server.url;
        });
        writeFileSync(join(cwd, `snippet.${language}`), local);
        const { status, stderr } = await run([...INTERPRETERS[language], `snippet.${language}`], {
          cwd,
          env,
        });
        if (status !== 0) throw new Error(`this block gave ${status}\n${code}\n${stderr}`);
      }
    } finally {
      await server?.stop();
    }
  },
);

test('the snippets that are not run use only options that exist', async () => {
  const scripts = MANUAL.flatMap(blocksOf).filter(({ code }) => NEEDS_MORE.test(code));
  const given = new Map<string, string[]>();
  for (const { code } of scripts) {
    for (const [, program, command, rest] of code.replaceAll('\\\n', '').matchAll(SEMROLE_CALL)) {
      const call = `${program} ${command}`;
      given.set(call, [...(given.get(call) ?? []), ...(rest.match(/--[\w-]+/g) ?? [])]);
    }
  }
  expect(given.get('semrole train')).toContain('--dev');
  for (const [call, options] of given) {
    const help = await outputOf([...call.split(' '), '--help'], { cwd: scratch, env });
    expect(help).toContain(`Usage: ${call}`);
    expect(help.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(options));
  }
});
