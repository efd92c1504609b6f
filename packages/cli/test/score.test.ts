import { expect, test } from '@jest/globals';
import { workbench } from './support/workbench.js';

const sentence = (gold: string, predicted: string) =>
  [
    `1 Bees bee bee NNS NNS _ _ ${gold} ${predicted} SBJ SBJ _ _ A0`,
    '2 make make make VBP VBP _ _ 0 0 ROOT ROOT Y make.01 _',
    '3 wax wax wax NN NN _ _ 2 2 OBJ OBJ _ _ A1\n',
  ]
    .join('\n')
    .replaceAll(' ', '\t');

const bench = workbench({
  'gold.conll09': sentence('2', '3'),
  'system.conll09': sentence('3', '3'),
});

test('score reads HEAD on both sides, as eval09.pl does', async () => {
  const report = await bench.output('score gold.conll09 system.conll09');
  expect(report).toMatch(/Labeled +attachment score: .* 66\.67/);
});
