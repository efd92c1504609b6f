import { expect, test } from '@jest/globals';
import { offsetUnitOf, withOffsets, type OffsetUnit, type Sentence } from '@semrole/core';
import fc from 'fast-check';
import { loadEnglish } from '../src/index.js';

const labeller = await loadEnglish({ model: 'english-fast' });

const DOCUMENT =
  '🦊 Zoë sold\u00a0Jürgen a 𝒻ine loom. 東京 paid €5.\r\n\r\nThe 👩‍👩‍👧 family thanked Zoë.';
const OPTIONS = { scheme: 'both', kBest: 2 } as const;

/** As JavaScript, Python and a file's bytes are sliced. */
const SLICERS: Record<OffsetUnit, (text: string, start: number, end?: number) => string> = {
  utf16: (text, start, end) => text.slice(start, end),
  codepoints: (text, start, end) => [...text].slice(start, end).join(''),
  bytes: (text, start, end) => Buffer.from(text).subarray(start, end).toString(),
};
const UNITS = Object.keys(SLICERS) as OffsetUnit[];

const partsOf = ({ tokens, propositions = [] }: Sentence) => [
  ...tokens,
  ...propositions
    .flatMap((each) => [each, ...(each.alternatives ?? [])])
    .flatMap((reading) => reading.arguments ?? []),
];

test.each(UNITS)('in %s, every offset leads to its text', (offsets) => {
  const slice = SLICERS[offsets];
  const sentences = labeller.labelText(DOCUMENT, { ...OPTIONS, offsets });
  expect(sentences).toHaveLength(3);
  for (const sentence of sentences) {
    const { text, offset, tokens } = sentence;
    expect(slice(DOCUMENT, offset).slice(0, text.length)).toBe(text);
    expect(partsOf(sentence).length).toBeGreaterThan(tokens.length);
    for (const part of partsOf(sentence)) expect(slice(text, part.start, part.end)).toBe(part.text);
  }
});

test('a stream, and a sentence that fails, count in the same unit', async () => {
  const options = { offsets: 'bytes', split: true, maxTokens: 6 } as const;
  const streamed: Sentence[] = [];
  for await (const sentence of labeller.labelStream([DOCUMENT], options)) streamed.push(sentence);
  expect(streamed[0]).toMatchObject({
    error: { code: 'LIMIT_EXCEEDED' },
    tokens: { 1: { start: 5 } },
  });
  expect(streamed.map(({ offset, tokens }) => [offset, tokens])).toEqual(
    labeller.labelText(DOCUMENT, options).map(({ offset, tokens }) => [offset, tokens]),
  );
});

test.each(UNITS)("records in %s come back in, with another scheme's arguments too", (unit) => {
  const [text] = DOCUMENT.split('\r');
  const given = labeller.labelRecord({ text }, { scheme: 'both', offsets: unit });
  for (const offsets of UNITS) {
    expect(labeller.labelRecord(given, { offsets })).toEqual(
      labeller.labelRecord({ text }, { scheme: 'both', offsets }),
    );
  }
});

test('any words convert between any units, and back', () => {
  const words = fc.array(fc.string({ unit: 'binary', minLength: 1 }), { maxLength: 6 });
  const unit = fc.constantFrom(...UNITS);
  const property = fc.property(words, unit, unit, (texts, first, second) => {
    let end = -1;
    const tokens = texts.map((text) => ({ text, start: end + 1, end: (end += 1 + text.length) }));
    const record = { text: texts.join(' '), tokens };
    const converted = withOffsets(withOffsets(record, first), second);
    const slice = SLICERS[second];
    expect(converted.tokens.map((each) => slice(record.text, each.start, each.end))).toEqual(texts);
    expect(withOffsets(converted, 'utf16')).toEqual(record);
    expect(offsetUnitOf(record)).toBe('utf16');
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
