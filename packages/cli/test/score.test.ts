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

const annotation = (roles: string) => `<annotationSet status="MANUAL" frameName="Commerce_buy">
  <layer rank="1" name="Target"><label name="Target" start="4" end="9"/></layer>
  <layer rank="1" name="FE">${roles}</layer></annotationSet>`;
const fullText = (...sets: string[]) =>
  `<fullTextAnnotation><sentence><text>Bob bought figs</text>${sets.join('')}</sentence></fullTextAnnotation>`;
const BUYER = '<label name="Buyer" start="0" end="2"/>';

const bench = workbench({
  'gold.conll09': sentence('2', '3'),
  'system.conll09': sentence('3', '3'),
  'gold.xml': fullText(annotation(''), annotation(BUYER)),
  'system.xml': fullText(annotation(BUYER)),
});

test('score reads HEAD on both sides, as eval09.pl does', async () => {
  const report = await bench.output('score gold.conll09 system.conll09');
  expect(report).toMatch(/Labeled +attachment score: .* 66\.67/);
});

test("score keeps a target's last frame, and knows core roles without a lexicon", async () => {
  const { stdout, stderr } = await bench.run('score gold.xml system.xml --json');
  expect(JSON.parse(stdout)).toMatchObject({ f1: 100, points: 2 });
  expect(stderr).toContain('core roles are taken from FrameNet 1.7');
});
