import { SemroleError, type Sentence } from '@semrole/core';
import { treeConvention } from '@semrole/span-candidates';
import type { TaskSettings } from '../task/settings.js';

const isRoot = (relation: string): boolean => relation.toLowerCase() === 'root';

/**
 * "Ada left." has the same relations in spaCy's convention as in UD, but spaCy spells its root
 * `ROOT`. That is no sign in a file whose every relation is in another letter case.
 */
function hasForeignRoot(relations: readonly string[], trained: readonly string[]): boolean {
  const isRecased = (relation: string): boolean =>
    !trained.includes(relation) &&
    trained.some((own) => own.toLowerCase() === relation.toLowerCase());
  const others = relations.filter((relation) => !isRoot(relation));
  const areAllRecased = others.length > 0 && others.every(isRecased);
  return relations.filter(isRoot).some(isRecased) && !areAllRecased;
}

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
  const differsByRoot = found !== convention && hasForeignRoot(relations, trained);
  if (!differs && !differsByRoot) return;
  const examples = [...new Set(strange)].slice(0, 3).join(', ');
  throw new SemroleError(
    'TREE_CONVENTION',
    `the model was trained on ${convention} trees, and does not know relations such as ${examples}`,
    differs
      ? remedy
      : `${remedy}, or if these are ${convention} trees, write "${trained.find(isRoot)}"`,
  );
}

/** Checks, all together, the relations that the sentences came with. */
export function checkGivenTrees(sentences: readonly Sentence[], settings: TaskSettings): void {
  const relations = sentences.flatMap(({ tokens }) => tokens.flatMap(({ deprel }) => deprel ?? []));
  checkRelations(relations, settings, 'parse the text anew, with trees in `predict`');
}
