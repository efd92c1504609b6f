import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { SemroleError } from '@semrole/core';

const ONE_THREAD = Object.fromEntries(
  ['OMP', 'OPENBLAS', 'MKL', 'BLIS'].map((library) => [`${library}_NUM_THREADS`, '1']),
);

/** A program that stays warm between runs. It prints its name, then the seconds for each line of input. */
export interface TimedProcess {
  name: string;
  /** Measured inside it, so it leaves out sending the input. */
  secondsFor(input: unknown): Promise<number>;
  close(): void;
}

/** Relative to the bundle, bench/dist/main.js. */
function script(name: string): string {
  return fileURLToPath(new URL(`../peers/${name}`, import.meta.url));
}

async function start([program, ...parameters]: string[], remedy: string): Promise<TimedProcess> {
  const child = spawn(program, parameters, {
    env: { ...process.env, ...ONE_THREAD, PYTHONUTF8: '1' },
  });
  let complaint = '';
  child.stderr.on('data', (chunk: Buffer) => (complaint += chunk.toString()));
  child.on('error', ({ message }) => (complaint = message));
  const ended = new Promise((done) => child.on('close', done));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const reply = async (): Promise<string> => {
    const line = await lines.next();
    if (!line.done) return line.value;
    await ended;
    const problem = `${program} cannot run it (${complaint.trim().split('\n').at(-1)})`;
    throw new SemroleError('ENGINE_UNAVAILABLE', problem, remedy);
  };
  return {
    name: await reply(),
    async secondsFor(input) {
      child.stdin.write(`${JSON.stringify(input)}\n`);
      return Number(await reply());
    },
    close: () => child.stdin.end(),
  };
}

function startPython(name: string, needs: string): Promise<TimedProcess> {
  const python = process.env.SEMROLE_PYTHON ?? 'python3';
  return start([python, script(name)], `set SEMROLE_PYTHON to a Python that has ${needs}`);
}

export function startSpacy(): Promise<TimedProcess> {
  return startPython('time_spacy.py', 'spacy and en_core_web_sm');
}

export function startBert(): Promise<TimedProcess> {
  return startPython('time_bert.py', 'torch and transformers');
}

export function startSemrole(model: string, scheme: string): Promise<TimedProcess> {
  return start([process.execPath, script('time-semrole.js'), model, scheme], 'run `npm run build`');
}
