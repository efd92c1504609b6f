import { expect, test } from '@jest/globals';
import { DependencyTree } from '@semrole/core';
import { CandidateRecall } from '@semrole/span-candidates';
import { parsed, proposition } from '../../../test/support/sentences.js';

test('counts found arguments, candidates and misses', () => {
  const { tokens } = parsed(
    'Ada/NNP/1/nsubj hopes/VBZ/-/root to/TO/3/mark sell/VB/1/xcomp wool/NN/3/obj',
  );
  const { predicate, arguments: gold = [] } = proposition('sell.01', 3, 'ARG0:0-1 ARG1:4-5');
  const input = { tree: DependencyTree.fromTokens(tokens), predicate };
  const recall = new CandidateRecall();
  recall.add(input, [{ span: [4, 5], head: 4, rule: 'child' }], gold);
  recall.add(input, [], gold);

  expect(recall.recall).toBe(25);
  expect(recall.candidatesPerPredicate).toBe(0.5);
  expect(recall.commonestMisses()).toEqual([
    { role: 'ARG0', path: '↑xcomp ↓nsubj', count: 2 },
    { role: 'ARG1', path: '↓obj', count: 1 },
  ]);
});
