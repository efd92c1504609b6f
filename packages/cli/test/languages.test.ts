import { expect, test } from '@jest/globals';
import { TINY } from './support/corpora.js';
import { parseLines, workbench } from './support/workbench.js';

const walk = (name: string, place: string) =>
  [
    `1 ${name} ${name} PROPN NE _ 2 nsubj _ _ A0`,
    '2 geht gehen VERB VVFIN _ 0 root Y go.02 _',
    '3-4 zum _ _ _ _ _ _ _ _',
    '3 zu zu ADP APPR _ 5 case _ _ _',
    '4 dem der DET ART _ 5 det _ _ _',
    `5 ${place} ${place} NOUN NN _ 2 nmod _ _ A4`,
    '6 . . PUNCT $. _ 2 punct _ _ _',
    '\n',
  ]
    .join('\n')
    .replaceAll(' ', '\t');

const bench = workbench({
  'de-up.conllu': ['Ada', 'Omar', 'Lena']
    .flatMap((name) => ['Markt', 'Hafen', 'See'].map((place) => walk(name, place)))
    .join(''),
});

test('Universal Propositions train a parser and a model that label German text', async () => {
  const sizes = '--layers 1 --embedding-size 16 --lstm-size 16 --arc-size 16 --relation-size 12';
  await bench.output(
    `train-syntax de-up.conllu --language de --no-roles ${sizes} --epochs 25 --rate 0.03 -o de.parser`,
  );
  await bench.output(`train de-up.conllu --language de ${TINY} -o de.safetensors`);
  const label = ['label', 'Omar geht zum See.', '--model', 'de.safetensors'];

  const alone = await bench.run(label);
  expect([alone.status, alone.stderr]).toEqual([1, expect.stringMatching(/"de".*--syntax/)]);

  const [{ propositions }] = parseLines(await bench.output([...label, '--syntax', 'de.parser']));
  expect(propositions).toMatchObject([
    {
      frame: 'go.02',
      arguments: [
        { role: 'ARG0', text: 'Omar' },
        { role: 'ARG4', text: 'See' },
      ],
    },
  ]);
});

test('the bundled parser is not lent to another language', async () => {
  const { status, stderr } = await bench.run(
    'train de-up.conllu --language de --predict trees -o none.safetensors',
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('train-syntax --language')]);
});
