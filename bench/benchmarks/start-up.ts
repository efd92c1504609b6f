import { ENGLISH_MODELS } from '@semrole/model-en';
import { baselineFile } from '../peers/timed-process.js';
import { peerOrSkip, type Benchmark } from '../support/benchmark.js';
import { bundleSemrole, figuresOf, printCost, runNode, runSemrole } from '../support/command.js';
import { interleave } from '../support/measure.js';
import { printRatio } from '../support/report.js';

const LABEL = ['label', 'Ada sold Bob a loom.'];

export const startUp: Benchmark = {
  name: 'start-up',
  title: 'starting the command and labelling one sentence',
  repeats: 9,
  async run({ repeats }) {
    const bundle = bundleSemrole();
    const baseline = await peerOrSkip('baseline', () => baselineFile('dist/bin/semrole.js'));
    const sides = [
      () => runNode(['--eval', '0']),
      () => runSemrole(...LABEL),
      ...ENGLISH_MODELS.map((model) => () => runNode([bundle, ...LABEL, '--model', model])),
      ...(baseline ? [() => runNode([baseline, ...LABEL])] : []),
    ];
    await interleave(sides, 1);
    const [node, checkout, ...installed] = await interleave(sides, repeats);
    const other = installed.at(ENGLISH_MODELS.length);
    ENGLISH_MODELS.forEach((model, index) => {
      printCost(`${model}, as installed`, installed[index]);
      if (other)
        printRatio(
          "  of the baseline's time",
          figuresOf(installed[index], 'seconds'),
          figuresOf(other, 'seconds'),
        );
    });
    if (other) printCost('the baseline release, as installed', other);
    printCost('english in the checkout, a module a file', checkout);
    printCost('Node, doing nothing', node);
  },
};
