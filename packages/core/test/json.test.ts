import { describe, expect, test } from '@jest/globals';
import {
  ExactNumber,
  failureOf,
  ownFields,
  parseJson,
  parseRecord,
  Random,
  stringifyJson,
  withoutTree,
} from '@semrole/core';

describe('numbers', () => {
  test.each([
    '1234567890123456789',
    '-9007199254740993',
    '100000000000000000000000',
    '0.10000000000000000001',
    '123456789.123456789',
    '1e400',
    '1E-400',
    '-0',
    '-0.0',
  ])('%s comes back as given, wherever it is', (number) => {
    const text = `{"id":${number},"__proto__":[{"a\\"":${number}},"${number}"],"b\\\\":${number}}`;
    expect(stringifyJson(parseJson(text))).toBe(text);
    expect(String(parseJson(number))).toBe(number);
  });

  test('one that a double holds stays a number', () => {
    const text = '[9007199254740992,0.30000000000000004,1.50000000000000000,1e300,-0.5,0e100]';
    expect(parseJson(text)).toStrictEqual(JSON.parse(text));
  });

  test('whole numbers of any length keep their value', () => {
    const random = new Random(3);
    for (let length = 1; length < 200; length++) {
      const digits = `1${Array.from({ length: length % 30 }, () => random.integer(10)).join('')}`;
      expect(stringifyJson(parseJson(digits))).toBe(String(BigInt(digits)));
    }
  });

  test('plain JSON.stringify gets the nearest double', () => {
    expect(JSON.stringify([new ExactNumber('9007199254740993')])).toBe('[9007199254740992]');
  });

  test('a long one is no record, but may be a confidence', () => {
    expect(() => parseRecord(parseJson('1e400'))).toThrow('the record is 1e400');
    const argument = '{"role":"A0","span":[0,1],"confidence":0.98999999999999999}';
    const text = `{"tokens":["Go"],"propositions":[{"predicate":{"token":0},"arguments":[${argument}]}]}`;
    expect(parseRecord(parseJson(text)).propositions?.[0].arguments?.[0].confidence).toBe(0.99);
  });

  test('any depth is read without a stack overflow', () => {
    expect(() => parseJson(`${'['.repeat(50_000)}1e400${']'.repeat(50_000)}`)).not.toThrow();
  });
});

test.each([0.25, null, 'timeout', { code: 'E42', message: 'it broke; retry' }])(
  "an error field of %j is the user's own",
  (error) => {
    const record = parseRecord({ id: 1, file: 'a', text: 'Hi', topic: 'x', error });
    expect(failureOf(record)).toBeUndefined();
    expect(ownFields(record)).toEqual({ topic: 'x', error });
  },
);

test("semrole's error is a failure", () => {
  const error = { code: 'BAD_TREE', message: 'a cycle; mend it' } as const;
  expect(failureOf({ text: '', error })).toBe(error);
  expect(ownFields({ text: '', error })).toEqual({});
});

describe("other people's trees", () => {
  const sentence = (heads: unknown[], root: number) => ({
    tokens: heads.map((head, index) => ({
      text: 'a',
      head,
      deprel: index === root ? 'ROOT' : 'dep',
    })),
  });

  test('a root that points at itself is a root', () => {
    expect(parseRecord(sentence([1, 1, 1], 1)).tokens.map(({ head }) => head)).toEqual([
      1,
      null,
      1,
    ]);
  });

  test('heads that are counted from 1 do not pass for that', () => {
    expect(() => parseRecord(sentence([2, 0, 2], 1))).toThrow('form a cycle');
  });

  test('a tree that is discarded need not be sound', () => {
    expect(parseRecord(withoutTree(sentence([9, 'x'], 0))).tokens).toEqual([
      { text: 'a', start: 0, end: 1 },
      { text: 'a', start: 2, end: 3 },
    ]);
  });
});
