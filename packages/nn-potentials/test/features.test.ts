import { describe, expect, test } from '@jest/globals';
import { ClusterTable, DependencyTree, hashText, mixHash, NULL_ROLE } from '@semrole/core';
import { parsed } from '../../../test/support/sentences.js';
import { bucket } from '../src/features/templates.js';
import { describeFrame, HashedSentence, Vocabulary } from '../src/index.js';
import type { FeatureBags } from '../src/index.js';
import { ACTIVE, PASSIVE, problemOf } from './problems.js';

const key = (template: string, value: string) => mixHash(hashText(template), hashText(value));
const bag = ({ keys, offsets }: FeatureBags, index: number) => [
  ...keys.subarray(offsets[index], offsets[index + 1]),
];

describe('span features', () => {
  test("the paper's set names the words at, in and around a span", () => {
    const { spans } = problemOf(PASSIVE, { featureSet: 'paper' });
    expect(bag(spans, 0)).toContain(key('predicateLemma', 'sell'));
    expect(bag(spans, 3)).toEqual(
      expect.arrayContaining([
        key('firstWord', 'by'),
        key('lastWord', 'ada'),
        key('headTag', 'NNP'),
        key('spanTag', 'IN'),
        key('leftWord', 'sold'),
      ]),
    );
    expect(bag(spans, 3)).not.toContain(key('rule', 'child'));
  });

  test('keys are stable, since stored models depend on them', () => {
    expect(problemOf(ACTIVE).spans.keys.reduce(mixHash, 0)).toMatchInlineSnapshot(`-723942684`);
  });

  test.each([
    ['It/PRP/2/nsubj:pass was/VBD/2/aux:pass/be sold/VBN/-/root', 2, true],
    ['looms/NNS/-/root sold/VBN/0/acl', 1, true],
    ['Ada/NNP/2/nsubj has/VBZ/2/aux/have sold/VBN/-/root', 2, false],
    ['has/VBZ/1/aux/have woven/VBN/-/root and/CC/3/cc sold/VBN/1/conj', 3, false],
    ['Ada/NNP/1/SBJ has/VBZ/-/ROOT/have sold/VBN/1/VC', 2, false],
  ])('voice of %s', (description, predicate, expected) => {
    const { tokens } = parsed(description);
    const sentence = new HashedSentence(tokens, DependencyTree.fromTokens(tokens));
    expect(sentence.isPassive(predicate)).toBe(expected);
  });

  test('buckets are exact when small, and then grow wider', () => {
    expect([0, 4, 5, 7, 8, 15, 500, -3].map(bucket)).toEqual([0, 4, 5, 6, 7, 8, 9, -3]);
  });
});

describe('frame features', () => {
  const roles = [NULL_ROLE, 'ARG0'];
  const definitions = [{ name: 'ARG0', core: true, functionTag: 'PAG' }];

  test('tasks do not share frames or roles', () => {
    const [first, second] = ['spans', 'heads'].map((namespace) =>
      describeFrame({ namespace, name: 'sell.01', roles }, 'paper'),
    );
    expect([...first.roles.keys].filter((each) => second.roles.keys.includes(each))).toEqual([]);
  });

  test('only the extended set reads the lexicon', () => {
    const input = { namespace: 'spans', name: 'sell.01', roles, definitions };
    expect(bag(describeFrame(input, 'paper').roles, 1)).toHaveLength(1);
    expect(bag(describeFrame(input, 'extended').roles, 1)).toHaveLength(4);
  });
});

test('a feature is counted once a sentence', () => {
  const [active, passive] = [problemOf(ACTIVE), problemOf(PASSIVE)];
  const { spans } = Vocabulary.collect([[active, active], [passive]], { minCount: 2 });
  expect(spans.find(key('headWord', 'ada'))).toBeGreaterThanOrEqual(0);
  expect(spans.find(key('headWord', 'today'))).toBe(-1);
  expect(Vocabulary.collect([[active]], { minCount: 1, maxFeatures: 5 }).spans.keys).toHaveLength(
    5,
  );
});

test('clusters survive saving, and fall back on lower case', () => {
  const clusters = new Map(Object.entries({ loom: '0110', Ada: '10' }));
  const table = ClusterTable.fromTensors(ClusterTable.fromClusters(clusters).toTensors());
  expect(['Loom', 'Ada', 'ada'].map((word) => table.path(word))).toEqual(['0110', '10', '']);
});
