import { expect, it } from '@jest/globals';
import { Random } from '@semrole/core';
import { bestTree } from '../src/spanning-tree.js';

function isTree(heads: readonly number[]) {
  const tops = heads.map((_, token) => heads.reduce((current) => heads[current], token));
  return heads[tops[0]] === tops[0] && tops.every((top) => top === tops[0]);
}

function everyTree(length: number) {
  return Array.from({ length: length ** length }, (_, code) =>
    Array.from({ length }, (_, token) => Math.floor(code / length ** token) % length),
  ).filter(isTree);
}

it.each([1, 2, 3, 4, 5])('finds the best of all trees over %i tokens, ties or not', (length) => {
  const trees = everyTree(length);
  expect(trees).toHaveLength(length ** (length - 1));
  const random = new Random(length);
  for (let trial = 0; trial < 200; trial++) {
    const levels = trial % 2 === 0 ? 3 : 1000;
    const scores = Float32Array.from({ length: length ** 2 }, () => random.integer(levels) - 2);
    const total = (heads: number[]) =>
      heads.reduce((sum, head, token) => sum + scores[token * length + head], 0);
    const heads = [...bestTree(scores, length)];
    expect(isTree(heads)).toBe(true);
    expect(total(heads)).toBe(Math.max(...trees.map(total)));
  }
});

it('gives a tree for 512 tokens that all want to be the root', () => {
  const scores = new Float32Array(512 * 512);
  new Random(1).fill(scores, 1);
  for (let token = 0; token < 512; token++) scores[token * 513] = 10;
  expect(isTree([...bestTree(scores, 512)])).toBe(true);
});

it('gives no heads for no tokens', () => {
  expect(bestTree(new Float32Array(), 0)).toHaveLength(0);
});
