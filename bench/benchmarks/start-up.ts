import { ENGLISH_MODELS } from '@semrole/model-en';
import { peerOrSkip, type Benchmark } from '../support/benchmark.js';
import {
  baselineCommand,
  bundleSemrole,
  figuresOf,
  printCost,
  runNode,
} from '../support/command.js';
import { interleave } from '../support/measure.js';
import { printRatio } from '../support/report.js';

export const startUp: Benchmark = {
  name: 'start-up',
  title: 'starting the installed command and labelling one sentence',
  repeats: 9,
  async run({ repeats }) {
    const baseline = await peerOrSkip('baseline', baselineCommand);
    const programs = [bundleSemrole(), ...(baseline ? [baseline] : [])];
    for (const model of ENGLISH_MODELS) {
      const sides = programs.map(
        (program) => () => runNode([program, 'label', 'Ada sold Bob a loom.', '--model', model]),
      );
      await interleave(sides, 1);
      const [ours, other] = await interleave(sides, repeats);
      printCost(model, ours);
      if (other)
        printRatio(
          "  of the baseline's time",
          figuresOf(ours, 'seconds'),
          figuresOf(other, 'seconds'),
        );
    }
    const [node] = await interleave([() => runNode(['--eval', '0'])], repeats);
    printCost('Node, doing nothing', node);
  },
};
