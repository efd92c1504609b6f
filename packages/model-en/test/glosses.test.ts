import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { FrameLexicon, type Sentence } from '@semrole/core';
import { Glosses, Labeller } from '@semrole/pipeline';
import { openLabeller, writeModel } from '@semrole/pipeline/node';
import { train, type TaskData } from '@semrole/training';
import { parsed, proposition } from '../../../test/support/sentences.js';
import { scratchFolder } from '../../../test/support/workspace.js';
import { englishModelPath, loadEnglish, loadGlosses } from '../src/index.js';

const scratch = scratchFolder();
const FAST = englishModelPath('english-fast');
const labeller = await loadEnglish({ model: 'english-fast' });
const glosses = await loadGlosses();
const bytes = readFileSync(join(dirname(FAST), 'glosses.jsonl'));

const wording = ({ propositions: [{ meaning, arguments: found }] }: Sentence) => [
  meaning,
  ...found.map(({ gloss, core }) => gloss ?? core),
];
const SALE = { text: 'Ada sold a loom yesterday.' };
const SELLING = 'commerce: seller, giving in exchange for money';

test("PropBank's roles have their frame file's words, not those of its function tags", () => {
  expect(wording(labeller.labelRecord(SALE))).toEqual([SELLING, 'seller', 'thing sold', 'time']);
  expect(wording(labeller.labelRecord({ text: 'Voters hate the mayor.' }))).toEqual([
    'to feel hatred',
    'experiencer',
    'target or hatred',
  ]);
});

test("FrameNet's frames have a definition, and its roles a gloss and their coreness", () => {
  const theft = labeller.labelRecord(
    { text: 'Ada stole a loom yesterday.' },
    { scheme: 'framenet' },
  );
  expect(theft.propositions[0]).toMatchObject({
    meaning: expect.stringContaining('takes Goods from a Victim'),
    arguments: [
      { core: true, gloss: 'the person that takes the goods away' },
      { core: true, gloss: 'anything that can be taken away' },
      { core: false },
    ],
  });
  // To FrameNet it is Core-Unexpressed, and to a reader a main participant.
  expect(glosses.frame('framenet', 'Causation').roles).toContainEqual(
    expect.objectContaining({ name: 'Cause', core: true }),
  );
});

test('every frame of the models is there, with its roles and one line of meaning', () => {
  const faults = labeller.model.tasks.flatMap(({ scheme, lexicon }) =>
    lexicon.frames.filter(({ name, roles }) => {
      const frame = glosses.frame(scheme, name);
      const isKept = roles.every(
        ({ name, core }, at) => frame?.roles[at].name === name && (frame.roles[at].core || !core),
      );
      return !isKept || !/^\S[^\n<]*$/.test(frame.description);
    }),
  );
  expect(faults).toEqual([]);
  for (const name of ['', 'sell.99', 'Theft', '~']) {
    expect(glosses.frame('propbank', name)).toBeUndefined();
  }
});

test('a lexicon comes first, for the frames that it has', async () => {
  const roles = [{ name: 'ARG0', core: true, description: 'vendor' }];
  const frames = [{ name: 'sell.01', description: 'vend', roles, units: [] }];
  const own = new Labeller(labeller.model, {
    glosses,
    lexicon: new FrameLexicon('propbank', frames),
  });
  expect(wording(own.labelRecord(SALE))).toEqual(['vend', 'vendor', undefined, 'time']);
  expect(wording(own.labelRecord({ text: 'Ada bought it.' }))[1]).toBe('buyer');
});

test('a frame that is predicted anew gets its own meaning', () => {
  const { tokens } = labeller.labelRecord(SALE);
  const propositions = [{ frame: 'buy.01', meaning: 'purchase', predicate: { token: 1 } }];
  expect(wording(labeller.labelRecord({ tokens, propositions }, { predict: ['frames'] }))[0]).toBe(
    SELLING,
  );
});

test('a labeller that is opened from paths has them too', async () => {
  expect((await openLabeller({ model: FAST })).labelRecord(SALE)).toEqual(
    labeller.labelRecord(SALE),
  );
});

describe("a user's own model", () => {
  const sale = (roles: string) =>
    parsed('Ada/NNP/1/nsubj sold/VBD/-/root/sell it/PRP/1/obj', proposition('sell.01', 1, roles));
  const NUMBERED = sale('ARG0:0-1 ARG1:2-3');
  const modelOf = (data: TaskData, language?: string) =>
    train(data, { potential: 'linear', language });
  const wordingBy = (data: TaskData, language?: string) =>
    wording(new Labeller(modelOf(data, language), { glosses }).labelRecord(data.train[0]));

  test('is lent the glosses and the parser, by its path', async () => {
    const path = join(scratch, 'own.safetensors');
    await writeModel(path, modelOf({ train: [NUMBERED] }));
    expect(existsSync(join(dirname(path), 'glosses.jsonl'))).toBe(false);
    for (const own of [
      await loadEnglish({ path }),
      await openLabeller({ model: path, fallbackModel: FAST }),
    ]) {
      const sentence = own.labelTokens(['Ada', 'sold', 'it'], { predicates: [1] });
      expect(wording(sentence)).toEqual([SELLING, 'seller', 'thing sold']);
    }
  });

  const NONE = [undefined, undefined, undefined];

  test('gets none for roles of its own', () => {
    expect(wordingBy({ train: [sale('Vendor:0-1 Ware:2-3')] })).toEqual(NONE);
  });

  test('gets none for a namesake in its own lexicon', () => {
    const roles = ['ARG0', 'ARG1'].map((name) => ({ name, core: true }));
    const lexicon = new FrameLexicon('propbank', [{ name: 'sell.01', roles, units: [] }]);
    expect(wordingBy({ train: [NUMBERED], lexicon })).toEqual([
      undefined,
      'participant',
      'participant',
    ]);
  });

  test('gets none in another language, which its propositions name, nor the English parser', () => {
    const fallbackParser = () => labeller.model.parser;
    const german = new Labeller(modelOf({ train: [NUMBERED] }, 'de'), { glosses, fallbackParser });
    const sentence = german.labelRecord(NUMBERED);
    expect(wording(sentence)).toEqual(NONE);
    expect(sentence.propositions[0].language).toBe('de');
    expect(labeller.labelRecord(sentence).propositions[0]).not.toHaveProperty('language');
    expect(german.labelText('Ada verkauft es.')[0].error).toMatchObject({
      code: 'MISSING_LAYER',
      message: expect.stringMatching(/no parser for the language "de"; give a `parser`/),
    });
  });
});

test('a file with CRLF is read, and one that is cut or of another kind is refused', () => {
  const windows = Buffer.from(bytes.toString().replaceAll('\n', '\r\n'));
  expect(new Glosses(windows).frame('propbank', 'sell.01')).toEqual(
    glosses.frame('propbank', 'sell.01'),
  );
  const whole = bytes.indexOf('\n', 1000) + 1;
  for (const other of [
    bytes.subarray(0, whole),
    bytes.subarray(0, -9),
    Buffer.from('<html>'),
    Buffer.of(),
  ]) {
    expect(() => new Glosses(other, 'x.jsonl')).toThrow(
      'x.jsonl: this is not a whole file of glosses',
    );
  }
});
