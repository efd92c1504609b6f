import { describe, expect, test } from '@jest/globals';
import { LIMITS } from '@semrole/core';
import { CORPUS_FORMATS, parseCorpus, streamCorpus } from '@semrole/corpus-readers';
import { SAMPLES } from './samples.js';
import { collect, read, wellFormed } from './support.js';

describe.each(CORPUS_FORMATS)('%s', (format) => {
  const sample = SAMPLES[format];

  test('is detected from its content', () => {
    const detected: string[] = [];
    read(sample, { onFormat: (found) => detected.push(found) });
    expect(detected).toEqual([format]);
  });

  test('reads the same a byte at a time', async () => {
    const content = sample.replaceAll('\n', '\r\n').replaceAll('Ada', 'Zoë');
    const bytes = Array.from(Buffer.from(content), (byte) => Uint8Array.of(byte));
    expect(wellFormed(await collect(streamCorpus(bytes)))).toEqual(read(content));
  });

  test.each<[string, (content: string) => string]>([
    ['a BOM', (content) => `\ufeff${content}`],
    ['CRLF', (content) => content.replaceAll('\n', '\r\n')],
    ['CR', (content) => content.replaceAll('\n', '\r')],
    ['spaces for tabs', (content) => content.replaceAll('\t', '   ')],
    ['more blank lines', (content) => `\n${content.replaceAll('\n\n', '\n\n \n\t\n')}\n`],
    ['no final newline', (content) => content.trimEnd()],
  ])('reads the same with %s', (_, save) => {
    const placeless = (content: string): object[] =>
      read(content).map((record) => ({ ...record, offset: undefined }));
    expect(placeless(save(sample))).toEqual(placeless(sample));
  });
});

test.each([
  ['1 2 3 4 5 6 7 8 9 10 11 12 13 14', 'notes', 'text'],
  ['# Heading\nProse - with * marks.', 'notes', 'text'],
  ['-\nA list', 'notes.txt', 'text'],
  [SAMPLES.conll2009, 'CoNLL2009-train.txt', 'conll2009'],
  [SAMPLES.up, 'up.conllu', 'up'],
  ['# text = Hi -\n1\tHi', 'notes', 'conllu'],
  ['broken\n{"text":"Hi"}', 'notes.JSONL.gz', 'jsonl'],
])('%j in %s is %s', (content, file, format) => {
  const detected: string[] = [];
  parseCorpus(content, { file, onFormat: (found) => detected.push(found) });
  expect(detected).toEqual([format]);
});

test('a table of unknown columns is not taken for prose', () => {
  expect(() => parseCorpus('Ada\tB-PER\n', { file: 'names.conll' })).toThrow(
    'names.conll:1: the columns fit no known format',
  );
});

test.each([
  ['{"text":"Hi"}\n', {}],
  ['Hi\n', { lines: true }],
  ['Hi\n\n', {}],
  [SAMPLES.propbank, {}],
])('a record of %j is yielded before more input is asked for', async (content, options) => {
  function* chunks(): Generator<Uint8Array> {
    yield Buffer.from(content);
    throw new Error('read too far');
  }
  const first = await streamCorpus(chunks(), options)[Symbol.asyncIterator]().next();
  expect(first.done).toBe(false);
});

describe('plain text', () => {
  test('gives paragraphs that are slices of the document', () => {
    expect(read('\r\n 🦊 Ada\r\nsang.\r\n \r\nBob left. \t')).toEqual([
      { text: ' 🦊 Ada\r\nsang.', offset: 2 },
      { text: 'Bob left.', offset: 21 },
    ]);
  });

  test('cuts a very long paragraph where a sentence ends, and loses nothing', () => {
    const document = 'We met Dr.\nOkafor yesterday.\n'.repeat(1000);
    const records = read(document);
    expect(records.length).toBeGreaterThan(5);
    expect(records.map(({ text }) => `${text}\n`).join('')).toBe(document);
    expect(records.every(({ text, offset }) => document.startsWith(text, offset))).toBe(true);
    expect(records.every(({ text }) => text.endsWith('yesterday.'))).toBe(true);
  });

  test('gives one record a line with `lines`', () => {
    const texts = read('{"a"}\n\n b\n', { lines: true }).map(({ text }) => text);
    expect(texts).toEqual(['{"a"}', '', ' b']);
  });
});

describe('JSON Lines', () => {
  test('saves what it can of a malformed record', () => {
    const argument = { role: 'Food', span: [0, 3] };
    const proposition = { predicate: { token: 0 }, arguments: [argument] };
    const line = JSON.stringify({ id: 4, tokens: ['Eat', 'figs'], propositions: [proposition] });
    const [span, json] = parseCorpus(`\n${line}\n{"text":`, { file: 'own.jsonl' });
    expect(span.failure?.message).toMatch(/^own.jsonl:2: the span of Food is \[0,3\]/);
    expect(span.record).toMatchObject({ id: 4, text: 'Eat figs', error: { line: 2 } });
    expect(json.record).toMatchObject({ text: '', error: { code: 'BAD_RECORD', line: 3 } });
  });

  test('refuses an over-long line and one that is not UTF-8, and goes on', async () => {
    const chunks = [
      Buffer.alloc(LIMITS.lineBytes + 1, 'x'),
      Buffer.from('\n{"text":"Zoë"}\n', 'latin1'),
      Buffer.from('{"text":"Hi"}'),
    ];
    const located = await collect(streamCorpus(chunks, { format: 'jsonl' }));
    expect(located.map(({ failure, record }) => failure?.message ?? record.text)).toEqual([
      'line 1: the line is longer than 8 MiB; break it into shorter lines',
      "line 2: the line is not UTF-8 text; give the file's `encoding`, such as windows-1252 or utf-16le",
      'Hi',
    ]);
  });
});
