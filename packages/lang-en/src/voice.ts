import { NO_HEAD, type DependencyTree, type Token } from '@semrole/core';

/** "was sold" and "the loom sold by Ada" are passive; "has sold" is not. */
export function isPassive(
  tokens: readonly Token[],
  tree: DependencyTree,
  predicate: number,
): boolean {
  const children = tree.children[predicate];
  if (children.some((child) => tree.relations[child].endsWith('pass'))) return true;
  if (tokens[predicate].xpos !== 'VBN') return false;
  const isHave = (token: number): boolean => token !== NO_HEAD && tokens[token].lemma === 'have';
  const governor = tree.heads[predicate];
  const shared = tree.relations[predicate] === 'conj' && governor !== NO_HEAD;
  const auxiliaries = [governor, ...children, ...(shared ? tree.children[governor] : [])];
  return !auxiliaries.some(isHave);
}
