import { expect, test } from '@jest/globals';
import { ClusterTable, FrameLexicon, hashText, KeyTable, mixHash, Random } from '@semrole/core';

test('a lexicon finds each frame of a lemma once, by part of speech if asked', () => {
  const frame = (name: string, ...tags: string[]) => ({
    name,
    roles: [],
    units: tags.map((pos) => ({ lemma: 'run', pos })),
  });
  const frames = [frame('Self_motion', 'v', 'n'), frame('Leadership', 'v')];
  const lexicon = new FrameLexicon('framenet', frames);
  expect(lexicon.framesOf('run')).toEqual(frames);
  expect(lexicon.framesOf('run', 'n')).toEqual([frames[0]]);
  expect(lexicon.framesOf('walk')).toEqual([]);
  expect(lexicon.frame('Leadership')).toBe(frames[1]);
});

test.each([0, 1, 2, 5, 1000])('a table of %d keys finds them, and no others', (count) => {
  const keys = Int32Array.from({ length: count }, (_, index) => index * -0x10000);
  const table = new KeyTable(keys);
  expect([...keys].map((key) => table.find(key))).toEqual([...keys.keys()]);
  expect([...keys, 6].filter((key) => table.find(key + 1) !== -1)).toEqual([]);
});

test('mixHash is a round of MurmurHash3, which stored models depend on', () => {
  // MurmurHash3's ending for four bytes; the expected value is its published test vector.
  let hash = mixHash(0, 0x87654321) ^ 4;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  expect((hash ^ (hash >>> 16)) >>> 0).toBe(0xf55b516b);
  expect(hashText('ab')).toBe(mixHash(mixHash(0x2545f491, 97), 98));
});

test('a generator continues from its state', () => {
  const random = new Random(1);
  const first = random.next();
  const resumed = new Random(random.state).next();
  expect(resumed).toBe(random.next());
  expect(resumed).not.toBe(first);
});

test('fill has the asked deviation', () => {
  const values = new Float32Array(10_000);
  new Random(1).fill(values, 0.5);
  const variance = values.reduce((total, value) => total + value ** 2, 0) / values.length;
  expect(Math.sqrt(variance)).toBeCloseTo(0.5, 2);
});

test('shuffle reaches every order', () => {
  const random = new Random(1);
  const orders = Array.from({ length: 100 }, () => random.shuffle([1, 2, 3]).join());
  expect(new Set(orders).size).toBe(6);
});

test('a cluster table keeps more paths apart than sixteen bits can count', () => {
  const clusters = new Map(Array.from({ length: 2 ** 16 + 1 }, (_, n) => [`w${n}`, n.toString(2)]));
  const table = ClusterTable.fromTensors(ClusterTable.fromClusters(clusters).toTensors());
  expect(['w5', 'W65536', 'other'].map((word) => table.path(word))).toEqual([
    '101',
    '10000000000000000',
    '',
  ]);
});
