import { join } from 'node:path';
import type { Benchmark } from '../support/benchmark.js';
import { runSemrole } from '../support/command.js';
import { loadEwt, writeLongText } from '../support/ewt.js';
import { compareTenfold } from '../support/growth.js';

const SENTENCES = 100_000;

export const memory: Benchmark = {
  name: 'memory',
  title: 'labelling ten times the sentences, each with a new nonsense word',
  repeats: 1,
  isLong: true,
  async run({ scaled, repeats, scratch, model }) {
    const dev = await loadEwt('dev');
    await compareTenfold(scaled(SENTENCES), repeats, async (count) => {
      const input = join(scratch, `${count}.txt`);
      await writeLongText(input, dev, count);
      return () =>
        runSemrole(
          'label',
          '--lines',
          '-i',
          input,
          '--to',
          'jsonl',
          '--model',
          model,
          '--workers',
          '1',
        );
    });
  },
};
