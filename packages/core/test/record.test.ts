import { describe, expect, test } from '@jest/globals';
import {
  baseRole,
  canonicalRole,
  failedRecord,
  LIMITS,
  locateErrors,
  parseRecord,
  salvageRecord,
  SemroleError,
  shortRole,
  spanText,
} from '@semrole/core';

const tokens = ['Ada', 'slept'];
const withProposition = (fields: object) => ({
  tokens,
  propositions: [{ predicate: { token: 1 }, ...fields }],
});
const withArgument = (fields: object) =>
  withProposition({ arguments: [{ role: 'A0', span: [0, 1], ...fields }] });
const withHeads = (...heads: unknown[]) => ({
  tokens: heads.map((head, index) => ({ text: tokens[index], head })),
});

describe('parseRecord', () => {
  test('tokens alone give the text, and are not split again', () => {
    expect(parseRecord({ tokens: ['New York', 'slept'], predicates: [1] })).toEqual({
      text: 'New York slept',
      tokens: [
        { text: 'New York', start: 0, end: 8 },
        { text: 'slept', start: 9, end: 14 },
      ],
      propositions: [{ predicate: { token: 1, spans: [[1, 2]] } }],
    });
  });

  test('offsets count UTF-16 units of the given text', () => {
    const text = '  🦊 Zoë\tsold\u00a0her   bike.\r\n';
    const sentence = parseRecord({ text, tokens: ['🦊', 'Zoë', 'sold', 'her', 'bike', '.'] });
    expect(spanText(sentence, [1, 4])).toEqual({ text: 'Zoë\tsold\u00a0her', start: 5, end: 17 });
  });

  test('unknown fields pass through, roles are respelt, and the input is left alone', () => {
    const input = { ...withArgument({ note: 1 }), source: 'diary' };
    const before = JSON.stringify(input);
    expect(parseRecord(input)).toMatchObject({
      source: 'diary',
      propositions: [{ arguments: [{ role: 'ARG0', note: 1 }] }],
    });
    expect(JSON.stringify(input)).toBe(before);
  });

  test('null means absent, which is not the same as empty', () => {
    expect(parseRecord({ text: 'Hi', tokens: null, propositions: null })).toEqual({ text: 'Hi' });
    expect(parseRecord({ text: 'Hi', propositions: [] }).propositions).toEqual([]);
    expect(parseRecord(withArgument({ head: null, text: null, confidence: null }))).toEqual(
      parseRecord(withArgument({})),
    );
  });

  test.each<[unknown, string, string]>([
    [[], 'BAD_RECORD', 'the record is []'],
    [{}, 'BAD_RECORD', 'neither "text" nor "tokens"'],
    [{ text: 7 }, 'BAD_RECORD', '"text" of the record is 7'],
    [{ tokens: 'Ada slept' }, 'BAD_RECORD', '"tokens" is "Ada slept"'],
    [{ tokens: ['Ada', ''] }, 'BAD_RECORD', 'token 1 has no text'],
    [{ text: 'Bob slept', tokens }, 'BAD_RECORD', 'token 0, "Ada", is not at its place'],
    [{ text: 'Ada slept', predicates: [1] }, 'BAD_RECORD', 'predicates but no "tokens"'],
    [{ tokens, predicates: [1], propositions: [] }, 'BAD_RECORD', 'both "predicates" and'],
    [{ tokens, predicates: [2] }, 'BAD_SPAN', 'the token of a predicate is 2'],
    [{ tokens, predicates: [1, 0, 1] }, 'BAD_RECORD', 'the predicate 1 is given twice'],
    [
      { tokens, propositions: Array(9).fill({ predicate: { token: 1 }, frame: 'sleep.01' }) },
      'LIMIT_EXCEEDED',
      'token 1 has more than 8 propositions',
    ],
    [withHeads(1, 0), 'BAD_TREE', 'form a cycle'],
    [withHeads(2, null), 'BAD_TREE', 'the head of token 0 is 2'],
    [withHeads(1, undefined), 'BAD_TREE', 'token 1 has no head, though others have'],
    [withProposition({ scheme: 'amr' }), 'BAD_RECORD', 'the scheme "amr" is unknown'],
    [withProposition({ alternatives: [{}] }), 'BAD_RECORD', 'probability of an alternative'],
    [withProposition({ alternatives: [{ probability: 1 }] }), 'BAD_RECORD', '"arguments" is'],
    [withArgument({ span: [1, 3] }), 'BAD_SPAN', 'the span of A0 is [1,3]'],
    [withArgument({ span: [1, 1] }), 'BAD_SPAN', 'the span of A0 is [1,1]'],
    [withArgument({ head: 2 }), 'BAD_SPAN', 'the head of A0 is 2'],
    [withArgument({ confidence: 99 }), 'BAD_RECORD', 'the confidence of A0 is 99'],
    [withArgument({ role: '' }), 'BAD_RECORD', 'the role of an argument is ""'],
  ])('refuses %j', (input, code, problem) => {
    expect(() => parseRecord(input)).toThrow(
      expect.objectContaining({ code, problem: expect.stringContaining(problem) }),
    );
  });
});

test.each([
  ['A0', 'ARG0', 'A0', 'ARG0'],
  ['r-am-tmp', 'R-ARGM-TMP', 'R-AM-TMP', 'ARGM-TMP'],
  ['C-ARG1', 'C-ARG1', 'C-A1', 'ARG1'],
  ['C-R-A2', 'C-R-ARG2', 'C-R-A2', 'R-ARG2'],
  ['AA', 'ARGA', 'AA', 'ARGA'],
  ['C-Area', 'C-Area', 'C-Area', 'Area'],
  ['Am', 'Am', 'Am', 'Am'],
])('the role %s is %s, for short %s, with the base %s', (written, canonical, short, base) => {
  const role = canonicalRole(written);
  expect([role, shortRole(role), baseRole(role)]).toEqual([canonical, short, base]);
});

describe('errors', () => {
  const error = new SemroleError('BAD_SPAN', 'it is long', 'cut it', { line: 7 });

  test('a location is filled in, but never replaced', () => {
    const fail = () => {
      throw error;
    };
    expect(() => locateErrors({ file: 'own.jsonl', line: 1 }, fail)).toThrow(
      'own.jsonl:7: it is long; cut it',
    );
  });

  test('a failed record has the error and no propositions', () => {
    expect(failedRecord({ id: 1, text: 'Hi', propositions: [] }, error)).toEqual({
      id: 1,
      text: 'Hi',
      error: { code: 'BAD_SPAN', message: 'it is long; cut it', line: 7 },
    });
  });
});

describe('nesting', () => {
  const nested = (levels: number) => JSON.parse('['.repeat(levels) + ']'.repeat(levels));

  test('up to the limit passes through', () => {
    const record = { text: 'Hi', own: nested(LIMITS.recordDepth - 1) };
    expect(parseRecord(record)).toEqual(record);
  });

  test('past the limit is refused wherever it is, and the other fields are saved', () => {
    const [over, deep] = [nested(LIMITS.recordDepth), nested(100_000)];
    for (const fields of [{ own: over }, { own: deep }, { tokens: [{ text: 'Hi', deep }] }]) {
      const record = { id: 1, text: 'Hi', ...fields };
      expect(() => parseRecord(record)).toThrow('nested more than 100 levels deep');
      expect(salvageRecord(record)).toEqual({ id: 1, text: 'Hi' });
    }
    expect(() => parseRecord(deep)).toThrow(SemroleError);
  });
});

describe('what a record says of its document', () => {
  const referent = { name: 'Ada', offset: 0, confidence: 0.9 };
  const withReferent = (change: object) => ({
    tokens: [{ text: 'She', referent: { ...referent, ...change } }],
  });

  test('is kept, without the nulls that a data frame writes', () => {
    const sourceContext = { speaker: 'Ada', leadIns: ['She must:'], page: 2 };
    const given = {
      ...withReferent({ members: null }),
      sourceContext: { ...sourceContext, date: null },
    };
    const { tokens, ...record } = parseRecord(given);
    expect([record, tokens[0].referent]).toEqual([{ text: 'She', sourceContext }, referent]);
    expect(parseRecord({ text: 'Hi', sourceContext: null })).toEqual({ text: 'Hi' });
  });

  test.each([
    [{ sourceContext: 'mail' }, '"sourceContext" is "mail"; write it as a JSON object'],
    [{ sourceContext: { speaker: 7 } }, '"speaker" of "sourceContext" is 7; write it as a string'],
    [{ sourceContext: { page: '2' } }, '"page" of "sourceContext" is "2"; write a whole number'],
    [{ sourceContext: { leadIns: [null] } }, 'a lead-in of "sourceContext" is null'],
    [withReferent({ name: null }), 'the referent of token 0 has no name'],
    [withReferent({ offset: -1 }), '"offset" of the referent of token 0 is -1'],
    [
      withReferent({ members: [{ name: 'Bob' }] }),
      'the confidence of the referent of token 0 is missing',
    ],
  ])('is refused as %j, and the rest is salvaged', (fields, message) => {
    const record = { id: 4, text: 'She', ...fields };
    expect(() => parseRecord(record)).toThrow(message);
    expect(salvageRecord(record)).toMatchObject({ id: 4, text: 'She' });
  });
});
