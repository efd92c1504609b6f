import { expect, test } from '@jest/globals';
import { DependencyTree, NO_HEAD, Random } from '@semrole/core';

function treeOf(...heads: number[]) {
  return new DependencyTree(
    heads,
    heads.map(() => 'dep'),
  );
}

// The keeper sold a loom
const tree = treeOf(1, 2, NO_HEAD, 4, 2);

test('a path goes up to the lowest common ancestor, and down', () => {
  expect(tree.path(0, 3)).toEqual({ up: [0, 1], ancestor: 2, down: [4, 3] });
  expect(tree.path(1, 1)).toEqual({ up: [], ancestor: 1, down: [] });
  expect(treeOf(NO_HEAD, NO_HEAD).path(0, 1)).toEqual({ up: [0], ancestor: NO_HEAD, down: [1] });
});

test("a span's head is its highest word", () => {
  expect(tree.spanHead([0, 2])).toBe(1);
  expect(tree.spanHead([1, 4])).toBe(2);
  expect(treeOf(NO_HEAD, 0, 1, 0).spanHead([1, 4])).toBe(1);
});

test('an arc moves in a copy, unless it would make a cycle', () => {
  const arc = { deprel: 'nmod', probability: 0.1 };
  expect(tree.withArc({ ...arc, token: 4, head: 1 })?.extent(1)).toEqual([0, 5]);
  expect(tree.extent(1)).toEqual([0, 2]);
  expect(tree.withArc({ ...arc, token: 2, head: 0 })).toBeUndefined();
});

test('extents, dominance and ancestors agree with chains of heads in random forests', () => {
  const random = new Random(1);
  const tokens = [0, 1, 2, 3, 4, 5, 6];
  for (let trial = 0; trial < 30; trial++) {
    const order = [NO_HEAD, ...random.shuffle([...tokens])];
    const heads = tokens.map((token) => order[random.integer(order.indexOf(token))]);
    const chain = (token: number): number[] =>
      token === NO_HEAD ? [token] : [token, ...chain(heads[token])];
    const forest = treeOf(...heads);
    for (const token of tokens) {
      const below = tokens.filter((other) => chain(other).includes(token));
      expect(tokens.filter((other) => forest.dominates(token, other))).toEqual(below);
      expect(forest.extent(token)).toEqual([Math.min(...below), Math.max(...below) + 1]);
      expect(forest.path(token, 0).ancestor).toBe(chain(token).find((up) => chain(0).includes(up)));
    }
  }
});

test('a cycle and a head outside the sentence are refused', () => {
  expect(() => treeOf(NO_HEAD, 2, 1)).toThrow('the heads above word 2 form a cycle');
  expect(() => treeOf(NO_HEAD, 2)).toThrow('the head of word 2 lies outside its 2 words');
});
