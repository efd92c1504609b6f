import { expect, test } from '@jest/globals';
import { parseRecord, type SentenceRecord } from '@semrole/core';
import { formatCorpus, type CorpusFormat } from '@semrole/corpus-readers';
import { parsed, proposition } from '../../../test/support/sentences.js';
import { SAMPLES } from './samples.js';
import { read, roles, words } from './support.js';

const COLUMN_FORMATS = ['conllu', 'up', 'conll2005', 'conll2009', 'conll2012', 'propbank'] as const;

const SALE = parsed(
  'The/DT/1/det weaver/NN/2/nsubj sold/VBD/-/root/sell looms/NNS/2/obj',
  proposition('sell.01', 2, 'ARG0:0-2 ARG1:3-4'),
);

function losses(records: SentenceRecord[], format: CorpusFormat): string[] {
  const lost: string[] = [];
  formatCorpus(records, format, { onLoss: (what) => lost.push(what) });
  return lost;
}

test.each(COLUMN_FORMATS)('%s is written as it was read, by way of JSON Lines', (format) => {
  const records = read(formatCorpus(read(SAMPLES[format]), 'jsonl'));
  expect(formatCorpus(records, format)).toBe(SAMPLES[format]);
  expect(losses(records, format)).toEqual([]);
});

test('spans become their head words, which takes a tree', () => {
  expect(roles(read(formatCorpus([SALE], 'conll2009'))[0])).toEqual([
    'sell.01@2 V:2-3 ARG0:1-2 ARG1:3-4',
  ]);
  const treeless = parseRecord({ tokens: words(SALE), propositions: SALE.propositions });
  expect(() => formatCorpus([treeless], 'up')).toThrow(/no dependency tree/);
});

test.each<[CorpusFormat, string[]]>([
  ['jsonl', []],
  ['text', ['tokens', 'predicates and arguments']],
  ['conllu', ['predicates and arguments']],
  ['up', ['the extents of spans, of which only the head word is marked']],
  ['conll2012', ['lemmas', 'dependency trees']],
  [
    'framenet',
    ['lemmas', 'part-of-speech tags', 'dependency trees', 'PropBank frames and their roles'],
  ],
])('%s names each loss once', (format, expected) => {
  expect(losses([SALE, SALE], format)).toEqual(expected);
});

test('what brackets cannot hold is named', () => {
  const record = parseRecord({
    tokens: words(SALE),
    propositions: [
      proposition('sell.01', 3, 'ARG0:0-2 ARG1:1-3'),
      proposition('sell.02', 3),
      proposition('Commerce_sell', 3),
    ],
  });
  expect(losses([record], 'propbank')).toEqual([
    'FrameNet frames and their roles',
    'a second predicate on one word',
    'spans that cross another span of their predicate',
  ]);
});

test.each([...COLUMN_FORMATS, 'framenet' as const])("users' text cannot break %s", (format) => {
  const record = parseRecord({
    id: 'a\n\n1\tb"<',
    document: '#two words',
    comments: ['no hash\n'],
    tokens: ['New York', '\n\n', { text: '\t#', parse: 7, linesBefore: ['x\ny'] }, '<\0&'],
    propositions: [
      { frame: 'a b', predicate: { token: 1 }, arguments: [{ role: '(x|y *)', span: [0, 1] }] },
    ],
  });
  const records = read(formatCorpus([record, record], format));
  expect(records.map((written) => words(written).length)).toEqual([4, 4]);
  expect(records[1].propositions?.[0].arguments?.length).toBe(format === 'conllu' ? undefined : 1);
});
