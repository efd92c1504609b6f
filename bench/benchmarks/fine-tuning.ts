import { join } from 'node:path';
import { baseRole, type Sentence } from '@semrole/core';
import { englishModelPath } from '@semrole/model-en';
import { Labeller } from '@semrole/pipeline';
import { readModel } from '@semrole/pipeline/node';
import { Evaluator } from '@semrole/training';
import type { Benchmark } from '../support/benchmark.js';
import { printCost, runSemrole } from '../support/command.js';
import { evenSample, loadEwt, writeRecords } from '../support/ewt.js';
import { printNote } from '../support/report.js';

type Change = (sentence: Sentence) => Sentence;

const unchanged: Change = (sentence) => sentence;

/** Spells each role backwards, so that its name says nothing. `C-` and `R-` keep their meaning. */
const renamed: Change = (sentence) => ({
  ...sentence,
  propositions: sentence.propositions?.map((proposition) => ({
    ...proposition,
    arguments: proposition.arguments?.map((argument) => {
      const base = baseRole(argument.role);
      const name = [...base.toLowerCase().replace('-', '')].reverse().join('');
      return { ...argument, role: argument.role.replace(base, name) };
    }),
  })),
});

const CASES: [name: string, sentences: number, change: Change][] = [
  ['every role renamed', 100, renamed],
  ['the usual roles', 400, unchanged],
];

function printScore(path: string, test: readonly Sentence[]): void {
  const evaluator = new Evaluator(new Labeller(readModel(path)), { predict: ['trees', 'frames'] });
  printNote(`  F1 ${evaluator.add(test).result().f1.toFixed(2)}`);
}

export const fineTuning: Benchmark = {
  name: 'fine-tuning',
  title: 'fine-tuning on EWT dev without its trees, and scoring on test with predicates given',
  repeats: 1,
  isLong: true,
  async run({ scaled, repeats, scratch, model }) {
    const [dev, whole] = [await loadEwt('dev'), await loadEwt('test')];
    const test = evenSample(whole, scaled(whole.length));
    printNote(model);
    printScore(englishModelPath(model), test);
    const [input, tuned] = ['own.jsonl', 'own.safetensors'].map((name) => join(scratch, name));
    for (const [name, count, change] of CASES) {
      await writeRecords(input, evenSample(dev, scaled(count)).map(change));
      const flags = ['--init', model, '--predict', 'trees', '--out', tuned];
      const costs = Array.from({ length: repeats }, () => runSemrole('train', input, ...flags));
      printCost(`${scaled(count)} sentences, ${name}`, costs);
      printScore(tuned, test.map(change));
    }
  },
};
