import { NO_HEAD, type AlternativeArc, type DependencyTree } from '@semrole/core';
import type { Site } from './site.js';

const LEAST_PROBABILITY = 0.03;

/** How far above the predicate a moved arc may still be felt. */
const STEPS_AFFECTED = 2;

// Moving an arc builds a whole tree, which the sentence's other predicates can use again.
const remembered = new WeakMap<AlternativeArc, { base: DependencyTree; moved?: DependencyTree }>();

export function movedTree(base: DependencyTree, arc: AlternativeArc): DependencyTree | undefined {
  let known = remembered.get(arc);
  if (known?.base !== base) remembered.set(arc, (known = { base, moved: base.withArc(arc) }));
  return known.moved;
}

/**
 * The likely arcs that could change this predicate's candidates: those that move the predicate or
 * a near ancestor, and those that move a word into, out of or between the phrases around them.
 */
export function* arcsThatMatter(
  site: Site,
  arcs: readonly AlternativeArc[],
): Generator<AlternativeArc> {
  const { tree, head } = site;
  const spine = [head, ...site.steps.slice(0, STEPS_AFFECTED).map((step) => step.ancestor)];
  const top = spine[spine.length - 1];
  /** The spine's word, or the dependent of one, that the token falls under. */
  const phraseOf = (token: number): number => {
    if (token === NO_HEAD || spine.includes(token)) return token;
    let word = token;
    while (tree.depths[word] > tree.depths[top]) {
      if (spine.includes(tree.heads[word])) return word;
      word = tree.heads[word];
    }
    return NO_HEAD;
  };
  for (const arc of arcs) {
    if (arc.probability <= LEAST_PROBABILITY) return;
    if (spine.includes(arc.token) || phraseOf(arc.head) !== phraseOf(tree.heads[arc.token]))
      yield arc;
  }
}
