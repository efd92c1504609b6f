import type { Benchmark } from '../support/benchmark.js';
import { bundleSemrole, printCost, runNode, runSemrole } from '../support/command.js';
import { interleave } from '../support/measure.js';

const LABEL = ['label', 'Ada sold Bob a loom.'];

export const startUp: Benchmark = {
  name: 'start-up',
  title: 'starting the command and labelling one sentence',
  repeats: 9,
  async run({ repeats }) {
    const bundle = bundleSemrole();
    const sides = [
      () => runNode([bundle, ...LABEL]),
      () => runSemrole(...LABEL),
      () => runNode(['--eval', '0']),
    ];
    await interleave(sides, 1);
    const [installed, checkout, node] = await interleave(sides, repeats);
    printCost('as installed, in a bundle', installed);
    printCost('in the checkout, a module a file', checkout);
    printCost('Node, doing nothing', node);
  },
};
