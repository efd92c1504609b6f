import { expect, test } from '@jest/globals';
import type { ProseRecord } from '@semrole/core';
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

test('a long document repeats its small fields, and keeps large ones on its first sentence', () => {
  const fields = { id: 'a', html: 'x'.repeat(5000), topic: 'sales' };
  const holders = (count: number) => {
    const sentences = splitDocument({ ...fields, text: 'Ada left. '.repeat(count) });
    return Object.keys(fields).map((name) => sentences.filter((each) => name in each).length);
  };
  expect(holders(20)).toEqual([20, 20, 20]);
  expect(holders(21)).toEqual([21, 1, 21]);
});

test('many small fields grow no faster than a large one', () => {
  const fields = Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`f${index}`, 1]));
  const [first, second] = splitDocument({ ...fields, id: 9, text: 'Ada left. '.repeat(50) });
  expect(first).toMatchObject(fields);
  expect(second.id).toBe(9);
  expect(JSON.stringify(second).length).toBeLessThan(1100);
});
