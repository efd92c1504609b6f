import { kindSet, type Kind } from './kinds.js';
import type { Site, Step } from './site.js';

/** Dependents that make a word the head of a clause, and so end its phrase. */
const CLAUSAL = kindSet('subject', 'copula', 'auxiliary', 'conjunction');

const MOST_EDGES = 4;

/** Where the ancestor's phrase may end on one side (0 is left, 1 right), outermost first. */
function edges(
  site: Site,
  { ancestor, branch }: Step,
  side: 0 | 1,
  loose: ReadonlySet<Kind>,
): number[] {
  const { tree, kinds } = site;
  const outward = site.dependents(ancestor).filter((child) => Number(child > ancestor) === side);
  if (side === 0) outward.reverse();
  const inner: number[] = [];
  let edge = ancestor + side;
  for (const child of outward) {
    if (child === branch || CLAUSAL.has(kinds[child])) break;
    if (loose.has(kinds[child])) inner.unshift(edge);
    edge = tree.extent(child)[side];
  }
  // Brackets and quotes hang from the head, outside its other dependents.
  const limit = tree.extent(ancestor)[side];
  while (edge !== limit && kinds[edge + side - 1] === 'punctuation') edge += side === 0 ? -1 : 1;
  return [edge, ...inner].slice(0, MOST_EDGES);
}

/**
 * Täckström et al.'s partial subtrees: the phrase that an ancestor heads, up to the predicate's
 * branch, and then without one `loose` dependent after another from either edge.
 */
export function proposePhrases(
  site: Site,
  step: Step,
  rule: string,
  loose: ReadonlySet<Kind>,
): void {
  const ends = edges(site, step, 1, loose);
  edges(site, step, 0, loose).forEach((start, left) => {
    ends.forEach((end, right) => {
      const cuts = (left > 0 ? '-left' : '') + (right > 0 ? '-right' : '');
      site.propose([start, end], step.ancestor, rule + cuts);
    });
  });
}

/** All of the ancestor's subtree on its own side of the predicate's branch. */
export function proposeRemainder(site: Site, { ancestor, branch }: Step, rule: string): void {
  const [start, end] = site.tree.extent(ancestor);
  const [branchStart, branchEnd] = site.tree.extent(branch);
  site.propose(branch < ancestor ? [branchEnd, end] : [start, branchStart], ancestor, rule);
}
