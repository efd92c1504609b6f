import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '../../../test/support/workspace.js';
import { isNamedCorpus, listDatasets, resolveCorpus } from '../src/index.js';
import { folderOf, readNamed } from './sources.js';

const scratch = scratchFolder();
const root = folderOf(scratch, {
  'framenet/fndata-1.5.tar.gz': '',
  'framenet/fndata-1.7/lu/lu1.xml': '',
  'ewt/ewt-train.gold_conll.gz': '',
});

test('a dataset is present only when all of it is', () => {
  const present = listDatasets({ root }).filter((dataset) => dataset.present);
  expect(present.map(({ name }) => name)).toEqual(['framenet-1.5', 'framenet-1.7']);
});

test.each([
  ['framenet-1.5', [39, 16, 23]],
  ['framenet-1.7', [76, 8, 23]],
])('the splits of %s share no document', (name, sizes) => {
  const lists = ['train', 'dev', 'test'].map(
    (split) => resolveCorpus(`${name}:${split}`, { root }).options.documents ?? [],
  );
  expect(lists.map((list) => list.length)).toEqual(sizes);
  expect(new Set(lists.flat()).size).toBe(lists.flat().length);
});

test('a name in any letter case gives the path, the options and the lexicon', () => {
  const path = join(root, 'framenet', 'fndata-1.7');
  expect(resolveCorpus('FrameNet-1.7:Exemplars', { root })).toEqual({
    path,
    options: { format: 'framenet', exemplars: { without: expect.any(Array) } },
    lexicon: path,
  });
});

test('paths are not taken for names', () => {
  const names = ['ewt:dev', 'ewt:typo', 'ewt', 'C:\\ewt.jsonl', './ewt:dev'];
  expect(names.filter(isNamedCorpus)).toEqual(['ewt:dev', 'ewt:typo']);
});

test.each([
  ['ewt:dev', `ewt is not in ${root}; run "semrole data fetch ewt"`],
  ['ewt:valid', 'there is no corpus "ewt:valid"; use ewt:train, ewt:dev, ewt:test'],
  ['vectors:train', 'vectors holds no sentences'],
  ['framenet-1.5:exemplars', 'has no lu folder of exemplar sentences'],
])('%s is refused with the remedy', (name, message) => {
  expect(() => resolveCorpus(name, { root })).toThrow(message);
});

test("PropBank's examples are those of release 3.4, without the sentences of EWT dev", async () => {
  const example = (subject: string) =>
    `<example><text>${subject} wove</text><propbank><rel relloc="1">wove</rel>
      <arg type="ARG0" start="0" end="0">${subject}</arg></propbank></example>`;
  const old = { 'propbank-frames/propbank-frames-3.1/frames/weave.xml': '<frameset/>' };
  const whole = folderOf(scratch, {
    ...old,
    'propbank-frames/propbank-frames-3.4.0/frames/weave.xml': `<frameset><roleset id="weave.01">
      ${example('Ada')}${example('Bob')}</roleset></frameset>`,
    'ewt/ewt-dev.conllu.gz': gzipSync(
      '1\tBob\t_\t_\t_\t_\t2\tnsubj\t_\t_\n2\twove\t_\t_\t_\t_\t0\troot\t_\t_\n\n',
    ),
  });
  expect(await readNamed('propbank-frames:examples', whole)).toMatchObject([
    { text: 'Ada wove', partial: true, propositions: [{ frame: 'weave.01' }] },
  ]);
  expect(() => resolveCorpus('propbank-frames:examples', { root: folderOf(scratch, old) })).toThrow(
    'run "semrole data fetch propbank-frames-3.4"',
  );
});
