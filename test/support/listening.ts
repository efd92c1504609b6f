import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from './workspace.js';

export const SEMROLE = [process.execPath, join(ROOT, 'packages/cli/dist/bin.js')];

export interface Listening {
  url: string;
  child: ChildProcess;
  /** Resolves when standard error has matched. */
  said: (pattern: RegExp) => Promise<string>;
  /** Sends SIGTERM, and resolves to the exit code and all of standard error. */
  stop: () => Promise<{ status: number | string; stderr: string }>;
}

/** Starts a command, and waits until it names its loopback address on standard error. */
export async function startListening([command, ...parameters]: string[]): Promise<Listening> {
  const child = spawn(command, parameters, { stdio: ['ignore', 'ignore', 'pipe'] });
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  const ended = once(child, 'close').then(([code, signal]) => ({ status: code ?? signal, stderr }));

  async function said(pattern: RegExp): Promise<string> {
    while (!pattern.test(stderr)) {
      const event = await Promise.race([once(child.stderr, 'data'), ended]);
      if ('status' in event) throw new Error(`${command} gave ${event.status}\n${stderr}`);
    }
    return pattern.exec(stderr)?.[0] ?? '';
  }

  const stop = () => {
    child.kill('SIGTERM');
    return ended;
  };
  return { url: await said(/http:\/\/127\.0\.0\.1:\d+(?=\D)/), child, said, stop };
}
