import { expect, test } from '@jest/globals';
import type { ProseRecord } from '@semrole/core';
import { english } from '@semrole/lang-en';
import { splitDocument, splitLocated } from '../src/stages/text.js';

const location = { file: 'a', line: 4 };

test('each sentence of prose gets its own line, and an offset in the unit that is asked for', () => {
  const record = { line: 4, text: 'Zoë\r\nleft. Zoë\r\nleft.\nBob sang.', offset: 100 };
  const sentences = splitLocated({ record, location, isProse: true }, { offsets: 'bytes' });
  expect(
    sentences.map(({ record, location }) => [record.line, location.line, record.offset]),
  ).toEqual([
    [4, 4, 100],
    [5, 5, 112],
    [7, 7, 124],
  ]);
});

test('a `line` of its own stays on every sentence of a record or a row', () => {
  const text = 'Ada left.\nBob sang.';
  for (const [line, isProse] of [
    [7, false],
    ['Central', true],
  ] as const) {
    const sentences = splitLocated({ record: { text, line: line as number }, location, isProse });
    expect(sentences.map(({ record }) => record.line)).toEqual([line, line]);
  }
});

test('the sentences of marked-up prose lead back to their source', () => {
  // From "**Ada** left.\nBob *sang*."
  const record: ProseRecord = {
    line: 4,
    text: 'Ada left. Bob sang.',
    offset: 2,
    sourceMap: [
      [4, 8, 4],
      [10, 14, 5],
      [14, 19, 5],
      [18, 24, 5],
    ],
  };
  expect(splitLocated({ record, location, isProse: true }).map((each) => each.record)).toEqual([
    { line: 4, text: 'Ada left.', offset: 2, sourceMap: [[4, 8, 4]] },
    {
      line: 5,
      text: 'Bob sang.',
      offset: 14,
      sourceMap: [
        [4, 19, 5],
        [8, 24, 5],
      ],
    },
  ]);
});

test('every sentence of a long document has every field whole', () => {
  const fields = { id: 'a', html: 'x'.repeat(5000), topic: 'sales' };
  const sentences = splitDocument({ ...fields, text: 'Ada left. '.repeat(50) });
  expect(sentences).toEqual(Array(50).fill(expect.objectContaining(fields)));
});

test("a sentence has its block's context before its text's, and a lead-in only if it is the first", () => {
  const splitSentences = () => [
    { start: 0, end: 9, context: { speaker: 'Omar', stamp: '10:02' } },
    { start: 10, end: 19 },
  ];
  const sourceContext = { speaker: 'Priya', leadIns: ['She must:'] };
  const sentences = splitDocument(
    { text: 'Ada left. Bob sang.', sourceContext },
    { language: { ...english, splitSentences } },
  );
  expect(sentences.map((each) => each.sourceContext)).toEqual([
    { ...sourceContext, stamp: '10:02' },
    { speaker: 'Priya' },
  ]);
});

test.each([undefined, true])(
  'later sentences continue the first, which continues: %s',
  (continues) => {
    const sentences = splitLocated({
      record: { text: 'Ada left. Bob sang.' },
      location,
      continues,
    });
    expect(sentences.map((each) => each.continues)).toEqual([continues, true]);
  },
);
