import { expect, test } from '@jest/globals';
import { formatCorpus, parseCorpus, type ParseOptions } from '@semrole/corpus-readers';
import { read, words } from './support.js';

const RECORDS = [
  { id: 1, text: 'Ada said "]},{" \\', tags: [{ a: [] }, {}] },
  { id: 2, text: 'Bob sang.' },
];

const outcomes = (content: string, options?: ParseOptions) =>
  parseCorpus(content, options).map(
    ({ record, location, failure }) => `${location.line}: ${failure?.problem ?? record.text}`,
  );

test.each([
  ['an array on one line', JSON.stringify(RECORDS)],
  ['a pretty-printed array', JSON.stringify(RECORDS, null, 2)],
  ['an array without indents', JSON.stringify(RECORDS, null, 1).replace(/^ +/gm, '')],
  ['an array of one record a line', `[${RECORDS.map((each) => JSON.stringify(each)).join(',\n')}]`],
  ['pretty-printed objects', RECORDS.map((each) => JSON.stringify(each, null, '\t')).join('\r\n')],
])('%s is read, whatever its name', (_, content) => {
  for (const file of ['a.json', 'a.jsonl', 'a']) expect(read(content, { file })).toEqual(RECORDS);
});

test('strings in an array are texts, except in JSON Lines, where they may be tokens', () => {
  expect(outcomes('["Ada left.", "Bob sang."]', { file: 'a.json' })).toEqual([
    '1: Ada left.',
    '1: Bob sang.',
  ]);
  expect(outcomes('["Bees","swarm"]', { file: 'a.jsonl' })).toEqual([
    '1: the record is ["Bees","swarm"]',
  ]);
  expect(outcomes('[]', { file: 'a.json' })).toEqual([]);
});

test('a bad element fails alone, on its line, and a cut file is noticed', () => {
  expect(outcomes('[\n{"text": Hi},\n 7,\n{\n"text":"Hi"},\n', { file: 'a.json' })).toEqual([
    '2: the value that starts here is not valid JSON',
    '3: the record is 7',
    '4: Hi',
    '1: the JSON array is never closed',
  ]);
});

test('a first line that was cut short costs no other', () => {
  for (const cut of ['{"text":', '{"tokens":["Ada",', '{']) {
    const [first, ...rest] = outcomes(`${cut}\n{"text":"Hi"}\n`, { file: 'a.jsonl' });
    expect(first).toMatch(/^1: .* not valid JSON$/);
    expect(rest).toEqual(['2: Hi']);
  }
});

test('a failure names the guess until a record has borne it out', () => {
  const located = parseCorpus('{"text":7}\n{"text":"Hi"}\n{"text":7}');
  expect(located.map(({ failure }) => failure?.remedy.includes('read as jsonl'))).toEqual([
    true,
    undefined,
    false,
  ]);
});

test('`textColumn` names the field of the text', () => {
  expect(read('{"body":"Hi","text":7}\n{"text":"Ho"}', { textColumn: 'body' })).toEqual([
    { text: 'Hi', text_: 7 },
    { text: 'Ho' },
  ]);
});

test('values that pass through are written as they were read', () => {
  const line = '{"id":1234567890123456789,"text":"Ada left.","error":0.25}\n';
  expect(formatCorpus(read(line), 'jsonl')).toBe(line);
});

test("Stanza's words are one sentence, however they are printed", () => {
  const sentence = [
    { id: 1, text: 'Ada', upos: 'PROPN', head: 2, deprel: 'nsubj' },
    { id: 2, text: 'sang', upos: 'VERB', head: 0, deprel: 'root' },
  ];
  for (const [value, count] of [
    [sentence, 1],
    [[sentence, sentence], 2],
  ] as const) {
    for (const content of [JSON.stringify(value), JSON.stringify(value, null, 2)]) {
      expect(read(`${content}\n${content}`, { file: 'a.json' }).map(words)).toEqual(
        Array(2 * count).fill(['Ada', 'sang']),
      );
    }
  }
});

test('a tree that will be discarded is not judged', () => {
  const line = '{"tokens":[{"text":"Ada","head":1},{"text":"sang","head":0}]}';
  expect(outcomes(line)).toEqual(['1: the heads above word 1 form a cycle']);
  expect(outcomes(line, { discardTrees: true })).toEqual(['1: Ada sang']);
});

test('the error record of a long sentence is no larger than twice its input', () => {
  const line = JSON.stringify({ tokens: Array(3000).fill('('), predicates: [-1] });
  const [{ record }] = parseCorpus(line);
  expect(record).toMatchObject({ text: '( '.repeat(3000).trim(), error: { code: 'BAD_SPAN' } });
  expect(formatCorpus([record], 'jsonl').length).toBeLessThan(2 * line.length);
});
