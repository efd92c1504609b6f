import { expect, test } from '@jest/globals';
import { treeConvention } from '@semrole/span-candidates';

test.each([
  ['nsubj root obj punct', 'ud'],
  ['nsubj:pass aux:pass ROOT case obl', 'ud'],
  ['nsubj root prep pobj', 'stanford'],
  ['nsubj ROOT dative compound dobj', 'stanford'],
  ['SBJ ROOT VC LOC-PRD PMOD P', 'conll'],
  ['SB NK OA MO --', 'other'],
  ['nsubj root punct', undefined],
  ['root', undefined],
  ['', undefined],
])('%s is %s', (relations, convention) => {
  expect(treeConvention(relations.split(' ').filter(Boolean))).toBe(convention);
});
