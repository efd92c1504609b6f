// The bundled rankers on sentences of our own. The expected names are model-labelled.
import { describe, expect, test } from '@jest/globals';
import { splitParts } from '@semrole/core';
import { streamDocument, type DocumentFormat } from '@semrole/documents';
import { ENGLISH_MODELS, englishSource, loadEnglish } from '@semrole/model-en';
import { Labeller, Model, type LabelResult } from '@semrole/pipeline';
// Threads load the built code.
import { LabellerPool } from '../../pipeline/dist/node/index.js';

const referentsOf = (records: readonly LabelResult[]) =>
  records.flatMap(({ tokens = [] }) =>
    tokens.flatMap(({ text, referent }) => (referent ? [{ text, ...referent }] : [])),
  );

const namesOf = (records: readonly LabelResult[]) =>
  referentsOf(records).map(({ text, name }) => `${text}: ${name}`);

async function read(by: Labeller | LabellerPool, text: string, format: DocumentFormat = 'text') {
  const records = [];
  for await (const batch of by.labelDocuments(streamDocument(text, { format })))
    records.push(...batch.map(({ record }) => record as LabelResult));
  return records;
}

const labellers = await Promise.all(ENGLISH_MODELS.map((model) => loadEnglish({ model })));

describe.each(ENGLISH_MODELS.map((model, at) => [model, labellers[at]] as const))(
  '%s',
  (_, labeller) => {
    test.each([
      ['Ines Moreau founded the dairy. She sold the herd in May.', ['She: Ines Moreau']],
      ['Torvald Packaging said that it had lost money.', ['it: Torvald Packaging']],
      ['Orla Mining bought the quarry. It closed the site.', ['It: Orla Mining']],
      ['The farmers met on Monday. They rejected the offer.', ['They: farmers']],
      ['Marta Lindqvist chairs the board. Lindqvist hired a cook.', ['Lindqvist: Marta Lindqvist']],
      ['"I signed the order," said Imre Takacs.', ['I: Imre Takacs']],
      ['The dairy closed. It snowed all night.', []],
      ['The dairy closed. It is hard to find milk.', []],
      ['Ines Moreau met Luc Moreau. Moreau smiled.', []],
    ])('%s', (text, names) => {
      expect(namesOf(labeller.labelText(text))).toEqual(names);
    });

    test('a referent says where its name stands', () => {
      const text = '🦊 In 1990, Ines Moreau founded the dairy. She sold the herd.';
      const [{ offset, name }] = referentsOf(labeller.labelText(text));
      expect(text.slice(offset, offset + name.length)).toBe('Ines Moreau');
    });

    test.each([
      'The nurse called the engineer because # needed help.',
      'The engineer called the nurse. # was worried.',
      'The nurse said that # would come.',
      'The engineer said that # would come.',
    ])('"he" and "she" get the same answer in: %s', (pattern) => {
      const [his, hers] = ['he', 'she'].map((pronoun) =>
        referentsOf(labeller.labelText(pattern.replace('#', pronoun))).map(({ name }) => name),
      );
      expect(hers).toEqual(his);
    });

    test.each([
      'The firm bought three mills. She signed the deed.',
      'The BBC left. He stayed.',
      'The crowd entered the square. She escaped.',
    ])('"he" and "she" are no company or crowd in: %s', (text) =>
      expect(namesOf(labeller.labelText(text))).toEqual([]),
    );

    test('"I" is the speaker of a line', async () => {
      const chat = 'Ines: I fixed the pump.\nImre: I will order a seal.';
      expect(namesOf(await read(labeller, chat))).toEqual(['I: Ines', 'I: Imre']);
    });

    test('no referent crosses from one row of a table to the next', async () => {
      const [first, second] = ['Ines Moreau founded the dairy.', 'She sold the herd.'];
      expect(namesOf(await read(labeller, `text\n${first} ${second}`, 'csv'))).toHaveLength(1);
      expect(namesOf(await read(labeller, `text\n${first}\n${second}`, 'csv'))).toEqual([]);
    });
  },
);

test('a model without the ranker gives the same roles, and names no pronoun', () => {
  const [, labeller] = labellers;
  const parts = labeller.model.parts();
  const { rest: shared } = splitParts(parts.shared, ['coreference']);
  const text = 'Ines Moreau founded the dairy. She sold the herd.';
  const [whole, bare] = [labeller.model, Model.fromParts({ ...parts, shared })].map((model) =>
    new Labeller(model).labelText(text),
  );
  expect([whole, bare].map(namesOf)).toEqual([['She: Ines Moreau'], []]);
  expect(bare.map((each) => each.propositions)).toEqual(whole.map((each) => each.propositions));
});

test('two workers give the referents of one, across their batches', async () => {
  const text = Array.from(
    { length: 400 },
    (_, at) =>
      `${at % 3 ? 'Ines Moreau' : 'Imre Takacs'} bought ${at} cows. ${at % 3 ? 'She' : 'He'} sold them.`,
  ).join(' ');
  const pool = new LabellerPool(englishSource({ model: 'english-fast' }), { workers: 2 });
  const shared = await read(pool, text).finally(() => pool.close());
  expect(referentsOf(shared).length).toBeGreaterThan(300);
  expect(shared).toEqual(await read(labellers[1], text));
});
