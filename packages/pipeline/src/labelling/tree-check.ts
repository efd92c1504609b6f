import { hasTree, SemroleError, type Sentence } from '@semrole/core';
import { treeConvention } from '@semrole/span-candidates';
import type { TaskSettings } from '../task/settings.js';

/** Refuses trees whose relations follow another convention than those a task was trained on. */
export function checkRelations(
  relations: readonly string[],
  { convention, relations: trained }: TaskSettings,
  remedy: string,
): void {
  const strange = relations.filter((relation) => !trained.includes(relation));
  if (strange.length === 0) return;
  const found = treeConvention(relations);
  const areMostStrange = strange.length > relations.length / 2;
  // A rare relation is no other convention, and two unnamed ones differ only in their labels.
  const differs =
    found === 'other' || convention === 'other'
      ? areMostStrange
      : found !== undefined && found !== convention;
  if (!differs) return;
  const examples = [...new Set(strange)].slice(0, 3).join(', ');
  throw new SemroleError(
    'TREE_CONVENTION',
    `the model was trained on ${convention} trees, and does not know relations such as ${examples}`,
    remedy,
  );
}

/** Checks, all together, the trees that the sentences came with. */
export function checkGivenTrees(sentences: readonly Sentence[], settings: TaskSettings): void {
  const relations = sentences.flatMap(({ tokens }) =>
    hasTree(tokens) ? tokens.map(({ deprel = '' }) => deprel) : [],
  );
  checkRelations(relations, settings, 'parse the text anew, with trees in `predict`');
}
