import { strictEqual } from 'node:assert';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SemroleError } from '@semrole/core';
import type { Benchmark } from '../support/benchmark.js';
import { runNode } from '../support/command.js';
import { loadEwt, writeLongText } from '../support/ewt.js';
import { interleave, secondsOf } from '../support/measure.js';
import { counted, printFigure, printNote, printRatio } from '../support/report.js';

const SENTENCES = 20_000;
const PYTHON = process.env.SEMROLE_PYTHON ?? 'python3';
/** Relative to the bundle, bench/dist/main.js. */
const CLIENT = fileURLToPath(new URL('../peers/time_client.py', import.meta.url));
const FORMAT_OF_METHOD = { events: 'events', stream: 'jsonl' };

/** The command that the installed package carries, so that both sides run the same code. */
function carriedCommand(): string {
  const code = 'from semrole.node import COMMAND; print(COMMAND)';
  const { status, stdout } = spawnSync(PYTHON, ['-c', code], { encoding: 'utf8' });
  if (status === 0) return stdout.trim();
  const remedy =
    'run `pip install ./clients/python`, or set SEMROLE_PYTHON to a Python that has it';
  throw new SemroleError('ENGINE_UNAVAILABLE', `${PYTHON} cannot import semrole`, remedy);
}

export const python: Benchmark = {
  name: 'python',
  title: 'streaming into Python, against the command writing a file; one worker, start-up included',
  repeats: 3,
  isLong: true,
  async run({ scaled, repeats, scratch, model }) {
    const command = carriedCommand();
    const [input, output] = ['text.txt', 'roles.jsonl'].map((name) => join(scratch, name));
    await writeLongText(input, await loadEwt('dev'), scaled(SENTENCES));
    for (const [method, to] of Object.entries(FORMAT_OF_METHOD)) {
      const flags = ['--to', to, '--model', model, '--workers', '1'];
      let received = 0;
      const stream = (): void => {
        received = Number(execFileSync(PYTHON, [CLIENT, method, model, '1', input]));
      };
      const [alone, streamed] = await interleave(
        [
          () => runNode([command, 'label', '--lines', '-i', input, '-o', output, ...flags]).seconds,
          () => secondsOf(stream),
        ],
        repeats,
      );
      strictEqual(received, readFileSync(output, 'utf8').split('\n').length - 1);
      printNote(`${counted(scaled(SENTENCES))} sentences, ${counted(received)} results`);
      printFigure(`label --to ${to}`, alone, 's');
      printFigure(`labeller.${method}()`, streamed, 's');
      printRatio('speed against the command', alone, streamed);
    }
  },
};
