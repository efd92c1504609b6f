import type { Candidate, PredicateSite } from '@semrole/core';

/**
 * For a task whose spans may hold a predicate: the verb with each run of the dependents after it ("pay",
 * "pay rent", "pay rent monthly"), and the same for the verb below it in "agrees to pay".
 */
export function predicatePhrases({
  tree,
  predicate,
}: Pick<PredicateSite, 'tree' | 'predicate'>): Candidate[] {
  const below = tree.children[predicate.token].filter((child) => tree.relations[child] === 'xcomp');
  return [predicate.token, ...below].flatMap((verb) =>
    [verb, ...tree.children[verb].filter((child) => child > verb)].map((last) => ({
      span: [verb, last === verb ? verb + 1 : tree.extent(last)[1]],
      head: verb,
      rule: 'predicate-phrase',
    })),
  );
}
