import { DependencyTree, NULL_ROLE, type Sentence } from '@semrole/core';
import { parsed } from '../../../test/support/sentences.js';
import { describeFrame, describePredicate, HashedSentence, type FeatureSet } from '../src/index.js';

export const ROLES = [NULL_ROLE, 'ARG0', 'ARG1', 'ARGM-TMP'];

export const ACTIVE = parsed(
  'Ada/NNP/1/nsubj sold/VBD/-/root/sell looms/NNS/1/obj/loom today/NN/1/obl:tmod',
);
export const PASSIVE = parsed(
  'Looms/NNS/2/nsubj:pass/loom were/VBD/2/aux:pass/be sold/VBN/-/root/sell by/IN/4/case Ada/NNP/2/obl',
);

/** The problem whose candidates are the subtrees of the root's children. */
export function problemOf(
  sentence: Sentence,
  { roles = ROLES, name = 'sell.01', featureSet = 'extended' as FeatureSet } = {},
) {
  const tree = DependencyTree.fromTokens(sentence.tokens);
  const predicate = tree.heads.indexOf(-1);
  return describePredicate(
    {
      sentence: new HashedSentence(sentence.tokens, tree),
      predicate,
      frame: describeFrame({ namespace: 'test', name, roles }, featureSet),
      candidates: tree.children[predicate].map((head) => ({
        head,
        span: tree.extent(head),
        rule: 'child',
      })),
    },
    featureSet,
  );
}
