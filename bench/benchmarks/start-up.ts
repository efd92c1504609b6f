import type { Benchmark } from '../support/benchmark.js';
import { printCost, runNode, runSemrole } from '../support/command.js';
import { interleave } from '../support/measure.js';

export const startUp: Benchmark = {
  name: 'start-up',
  title: 'starting the command and labelling one sentence',
  repeats: 9,
  async run({ repeats }) {
    const sides = [
      () => runSemrole('label', 'Ada sold Bob a loom.'),
      () => runNode(['--eval', '0']),
    ];
    await interleave(sides, 1);
    const [semrole, node] = await interleave(sides, repeats);
    printCost('semrole label', semrole);
    printCost('Node, doing nothing', node);
  },
};
