import { fileURLToPath } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import {
  parseRecord,
  type DocumentComponent,
  type LocatedRecord,
  type Sentence,
  type SentenceComponent,
} from '@semrole/core';
import { Labeller, type DocumentsOptions, type LabelResult } from '../src/index.js';
import { readModel } from '../src/node/index.js';

const model = readModel(
  fileURLToPath(new URL('fixtures/format-2-features-1.safetensors', import.meta.url)),
);
const plain = new Labeller(model);

/** Names, on each sentence's last token, the first words of the two sentences before it. */
const recall: DocumentComponent<{ word: string; offset: number; last: number }> = {
  window: 2,
  observe: (batch) =>
    batch.map(({ sentence: { tokens }, analysis, offsetOf }) => {
      expect(analysis.states).toHaveLength(tokens.length * model.encoder.width);
      return { word: tokens[0].text, offset: offsetOf(0), last: tokens.length - 1 };
    }),
  link({ last }, earlier) {
    if (earlier.length === 0) return [];
    const name = earlier.map(({ word }) => word).join(' ');
    return [{ token: last, referent: { name, offset: earlier.at(-1).offset, confidence: 1 } }];
  },
};
const labeller = new Labeller(model, { components: [recall] });

const referentsOf = (records: readonly (LabelResult | Sentence)[]) =>
  records.flatMap(({ tokens }) => tokens.flatMap(({ referent }) => referent ?? []));
const namesOf = (records: readonly Sentence[]) => referentsOf(records).map(({ name }) => name);
const block = (text: string, continues?: boolean): LocatedRecord => ({
  record: { text },
  location: {},
  isProse: true,
  continues,
});

async function streamed(by: Labeller, records: LocatedRecord[], options?: DocumentsOptions) {
  const all: Sentence[] = [];
  for await (const batch of by.labelDocuments(records, options)) {
    all.push(...batch.map(({ record }) => record as Sentence));
  }
  return all;
}

describe('a document component', () => {
  const TEXT = 'Zoë sold a map. Ada fell. Omar sold a loom. Lena fell.';
  const blocks = [block(TEXT), block('Bob fell.', true), block('Cy fell. Di fell.')];

  test('sees a window of its own document, whatever the batches are', async () => {
    const whole = labeller.labelLocated(blocks).map(({ record }) => record as Sentence);
    expect(namesOf(whole)).toEqual(['Zoë', 'Zoë Ada', 'Ada Omar', 'Omar Lena', 'Cy']);
    for (const batchTokens of [1, 15, 4096]) {
      expect(await streamed(labeller, blocks, { batchTokens })).toEqual(whole);
    }
  });

  test('takes each record for a document, and passes over a sentence that failed', () => {
    expect(namesOf(labeller.labelRecords([{ text: 'Ada fell.' }, { text: 'Bob fell.' }]))).toEqual(
      [],
    );
    expect(namesOf(labeller.labelText(TEXT, { maxTokens: 3 }))).toEqual(['Ada']);
  });

  test.each([
    ['utf16', [0, 16, 26]],
    ['bytes', [0, 17, 27]],
  ] as const)(
    'counts offsets in %s, in a split text and inside one record',
    (offsets, expected) => {
      const [split, whole] = [true, false].map((split) =>
        referentsOf(labeller.labelRecords([{ text: TEXT }], { offsets, split })),
      );
      expect(split.map(({ offset }) => offset)).toEqual(expected);
      expect(whole).toEqual(split);
    },
  );

  test('leaves alone what the input gave', () => {
    const referent = { name: 'Given', confidence: 1 };
    const record = { text: 'It', tokens: [{ text: 'It', start: 0, end: 2, referent }] };
    const results = labeller.labelLocated([
      block('Ada fell.'),
      { record, location: {}, continues: true },
    ]);
    expect(results[1].record.tokens[0].referent).toEqual(referent);
  });
});

test('a sentence component runs after the roles, and its errors reach its author as they are', () => {
  const counter: SentenceComponent = {
    annotate: (batch) =>
      batch.map((each) => ({
        ...each,
        sentence: { ...each.sentence, id: each.sentence.propositions[0].frame },
      })),
  };
  const counting = new Labeller(model, { components: [counter] });
  expect(counting.labelRecord({ text: 'Omar sold a map.' }).id).toBe('sell.01');
  expect(() => counting.labelRecord({ text: '' })).toThrow(TypeError);
});

describe('a record of several sentences', () => {
  const record = {
    id: 7,
    text: ' Omar sold Zoë a kayak.\n\nThe bike that broke fell. Ada sold it.',
  };
  const options = { scheme: 'both', kBest: 2 } as const;
  const whole = plain.labelRecord(record, options);
  const rolesOf = ({ text, tokens, propositions }: LabelResult) =>
    propositions.flatMap((each) =>
      [each, ...each.alternatives].map((reading) => [
        tokens[each.predicate.token].text,
        tokens[each.predicate.spans[0][0]].text,
        reading.arguments.map(({ role, span, head, start, end, confidence }) => [
          [role, confidence, text.slice(start, end), tokens[head].text],
          tokens.slice(...span).map((token) => text.slice(token.start, token.end)),
        ]),
      ]),
    );

  test('gives one record, with the trees and roles that its sentences have alone', () => {
    const apart = plain.labelText(record.text, options);
    expect(whole).toMatchObject(record);
    expect(rolesOf(whole)).toEqual(apart.flatMap(rolesOf));
    const headsOf = ({ tokens }: LabelResult) => tokens.map(({ head }) => tokens[head]?.text);
    expect(headsOf(whole)).toEqual(apart.flatMap(headsOf));
  });

  test('is the same when it is labelled again', () => {
    expect(plain.labelRecord(whole, options)).toEqual(whole);
    expect(plain.labelRecord(whole, { ...options, predict: ['tokens'] })).toEqual(whole);
  });

  test('is held to maxTokens sentence by sentence, and fails as a whole', () => {
    expect(plain.labelRecord(record, { maxTokens: 6 }).error).toBeUndefined();
    expect(plain.labelRecord(record, { maxTokens: 5 })).toEqual({
      ...record,
      tokens: [],
      error: expect.objectContaining({ code: 'LIMIT_EXCEEDED' }),
    });
  });

  test('is one sentence if its reader says so, or if its tokens are given', () => {
    const [{ record: line }] = plain.labelLocated([{ record, location: {}, isSentence: true }]);
    const given = plain.labelTokens(whole.tokens.map(({ text }) => text));
    for (const { tokens } of [line, given]) {
      expect(tokens.filter(({ head }) => head === null)).toHaveLength(1);
    }
  });
});

test('only the asynchronous calls use another engine, and they use it for every sentence', async () => {
  const read: string[] = [];
  const engine = async (sentences) => {
    read.push(...sentences.map((words) => words.join(' ')));
    return model.encoder.encode(sentences);
  };
  const native = new Labeller(model, {}, engine);
  const expected = native.labelText('Ada fell. Omar sold it.');
  expect(read).toEqual([]);
  expect(await streamed(native, [block('Ada fell. Omar sold it.')])).toEqual(expected);
  expect(read).toEqual(['Ada fell .', 'Omar sold it .']);
});

test('a stream ends with the reason of its signal', async () => {
  const signal = AbortSignal.abort(new Error('gone'));
  await expect(streamed(plain, [block('Ada fell.')], { signal })).rejects.toThrow('gone');
});

describe('tokens of white space', () => {
  const words = ['Omar', 'sold', 'Ada', 'a', 'kayak', '.'];
  const spaced = [
    ' ',
    'Omar',
    '\n',
    'sold',
    'Ada',
    '\r\n',
    '\t',
    'a',
    '\u00a0',
    'kayak',
    '\n\n',
    '.',
    '\n',
  ];
  const options = { scheme: 'both', kBest: 2 } as const;
  const wordsOf = ({ tokens, propositions }: LabelResult) => [
    tokens
      .filter(({ text }) => text.trim())
      .map(({ deprel, head }) => [deprel, tokens[head]?.text]),
    propositions.map(({ frame, predicate, arguments: best, alternatives }) => [
      [frame, tokens[predicate.token].text],
      [best, ...alternatives.map((each) => each.arguments)].flat().map((each) => {
        const { role, confidence, span, head, text } = each;
        const edges = [span[0], head, span[1] - 1].map((token) => tokens[token].text);
        return [role, confidence, edges, text.split(/\s+/)];
      }),
    ]),
  ];

  test('change no tree and no role, and keep their places', () => {
    const result = plain.labelTokens(spaced, options);
    expect(result.tokens.map(({ text }) => text)).toEqual(spaced);
    expect(wordsOf(result)).toEqual(wordsOf(plain.labelTokens(words, options)));
    expect(result.tokens[2]).toMatchObject({ upos: 'SPACE', head: 1, deprel: 'dep' });
    expect(plain.labelRecord(result, options)).toEqual(result);
  });

  test('shift neither a given predicate nor a referent', () => {
    const record = parseRecord({ tokens: spaced, predicates: [3] });
    const [, { record: result }] = labeller.labelLocated([
      block('Ada fell.'),
      { record, location: {}, continues: true },
    ]);
    expect(result.propositions[0]).toMatchObject({ frame: 'sell.01', predicate: { token: 3 } });
    expect(result.tokens.findIndex(({ referent }) => referent)).toBe(spaced.indexOf('.'));
  });

  test('get no role when a given tree hangs on one, or when they are all there is', () => {
    const tokens = [
      { text: 'Ada', xpos: 'NNP', head: 1, deprel: 'nsubj' },
      { text: 'sold', xpos: 'VBD', head: null, deprel: 'root' },
      { text: '\n', xpos: 'NN', head: 1, deprel: 'obj' },
      { text: ' ', xpos: 'DT', head: 2, deprel: 'det' },
    ];
    const { propositions } = plain.labelTokens(tokens, { predicates: [1] });
    expect(propositions[0].arguments.map(({ text }) => text)).toEqual(['Ada']);
    expect(plain.labelTokens(['\n', ' ']).propositions).toEqual([]);
  });
});

test('describe puts a proposition from elsewhere into the words of its own', () => {
  const [own] = plain.labelRecord({ text: 'Omar sold a map.' }).propositions;
  const bare = { ...own, arguments: own.arguments.map((each) => ({ ...each, gloss: undefined })) };
  expect(own.arguments[0].gloss).toBeDefined();
  expect(plain.describe(bare)).toEqual(own);
});
