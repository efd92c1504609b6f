import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SEMROLE } from '../../../../test/support/listening.js';
import { outputOf, run, scratchFolder } from '../../../../test/support/workspace.js';

type Extras = { input?: string; env?: Record<string, string> };

/** A string is split at its spaces. */
const commandOf = (words: string | string[]) => [
  ...SEMROLE,
  ...(typeof words === 'string' ? words.split(' ') : words),
];

export const jsonLines = (records: unknown[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');

export const parseLines = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A scratch folder with the given files, in which the built command runs. */
export function workbench(files: Record<string, string> = {}) {
  const cwd = scratchFolder();
  const path = (name: string) => join(cwd, name);
  const optionsOf = ({ input, env }: Extras) => ({
    cwd,
    input,
    // Colour libraries take CI as a wish for colour, but a pipe must stay plain there too.
    env: { SEMROLE_DATA: path('data'), NO_COLOR: '', CI: '1', ...env },
  });

  function write(name: string, content: string | Uint8Array) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);

  /** Starts a command whose input stays open. */
  function start(words: string, nodeOptions: string[] = []) {
    const [program, ...parameters] = commandOf(words);
    const child = spawn(program, [...nodeOptions, ...parameters], { cwd });
    const heard = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text) => (heard[name] += text));
    }
    const ended = once(child, 'close').then(([code, signal]) => ({
      status: code ?? signal,
      ...heard,
    }));
    async function until(name: keyof typeof heard, pattern: RegExp) {
      while (!pattern.test(heard[name])) {
        const event = await Promise.race([once(child[name], 'data'), ended]);
        if ('status' in event) throw new Error(`it ended with ${event.status}\n${heard.stderr}`);
      }
      return heard[name];
    }
    return { child, ended, until };
  }

  return {
    path,
    write,
    start,
    read: (name: string) => readFileSync(path(name)),
    list: (prefix: string) => readdirSync(cwd).filter((name) => name.startsWith(prefix)),
    run: (words: string | string[], extras: Extras = {}) =>
      run(commandOf(words), optionsOf(extras)),
    output: (words: string | string[], extras: Extras = {}) =>
      outputOf(commandOf(words), optionsOf(extras)),
  };
}
