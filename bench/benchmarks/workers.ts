import { strictEqual } from 'node:assert';
import { createHash } from 'node:crypto';
import { createReadStream, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Benchmark } from '../support/benchmark.js';
import { figuresOf, printCost, runSemrole, type Cost } from '../support/command.js';
import { loadEwt, writeLongText } from '../support/ewt.js';
import { interleave } from '../support/measure.js';
import { counted, printNote, printRatio } from '../support/report.js';

const SENTENCES = 100_000;

async function digestOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

export const workers: Benchmark = {
  name: 'workers',
  title: 'the command on two workers, against one',
  repeats: 3,
  isLong: true,
  async run({ scaled, repeats, scratch, model }) {
    const [input, output] = ['text.txt', 'roles.jsonl'].map((name) => join(scratch, name));
    await writeLongText(input, await loadEwt('dev'), scaled(SENTENCES));
    const digests = new Set<string>();
    const labelOn = (count: string) => async (): Promise<Cost> => {
      const cost = runSemrole(
        'label',
        '--lines',
        '-i',
        input,
        '-o',
        output,
        '--model',
        model,
        '--workers',
        count,
      );
      digests.add(await digestOf(output));
      rmSync(output);
      return cost;
    };
    const [one, two] = await interleave([labelOn('1'), labelOn('2')], repeats);
    strictEqual(digests.size, 1, 'the outputs differ');
    printNote(`${counted(scaled(SENTENCES))} sentences, with identical output from every run`);
    printCost('one worker', one);
    printCost('two workers', two);
    printRatio('speed against one worker', figuresOf(one, 'seconds'), figuresOf(two, 'seconds'));
  },
};
