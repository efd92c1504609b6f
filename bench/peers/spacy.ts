import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { SemroleError } from '@semrole/core';

// Relative to the bundle, bench/dist/main.js.
const SCRIPT = fileURLToPath(new URL('../peers/time_spacy.py', import.meta.url));
const ONE_THREAD = Object.fromEntries(
  ['OMP', 'OPENBLAS', 'MKL', 'BLIS'].map((library) => [`${library}_NUM_THREADS`, '1']),
);

export interface Spacy {
  version: string;
  /** Measured inside Python, so it leaves out sending the texts. */
  secondsFor(texts: readonly string[]): Promise<number>;
  close(): void;
}

/** `en_core_web_sm` without its entity recogniser, in a process that stays warm between runs. */
export async function startSpacy(): Promise<Spacy> {
  const python = process.env.SEMROLE_PYTHON ?? 'python3';
  const child = spawn(python, [SCRIPT], {
    env: { ...process.env, ...ONE_THREAD, PYTHONUTF8: '1' },
  });
  let complaint = '';
  child.stderr.on('data', (chunk: Buffer) => (complaint += chunk.toString()));
  child.on('error', ({ message }) => (complaint = message));
  const ended = new Promise((resolve) => child.on('close', resolve));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const reply = async (): Promise<string> => {
    const line = await lines.next();
    if (!line.done) return line.value;
    await ended;
    throw new SemroleError(
      'ENGINE_UNAVAILABLE',
      `${python} cannot run spaCy (${complaint.trim().split('\n').at(-1)})`,
      'set SEMROLE_PYTHON to a Python that has spacy and en_core_web_sm',
    );
  };
  return {
    version: await reply(),
    async secondsFor(texts) {
      child.stdin.write(`${JSON.stringify(texts)}\n`);
      return Number(await reply());
    },
    close: () => child.stdin.end(),
  };
}
