import {
  mixHash,
  type Candidate,
  type DependencyTree,
  type Span,
  type TreePath,
} from '@semrole/core';
import type { HashedSentence } from './hashed-sentence.js';

/** How one candidate lies towards its predicate, in the line and in the tree that proposed it. */
export interface Placement {
  span: Span;
  head: number;
  predicate: number;
  tree: DependencyTree;
  path: TreePath;
  /** The hashed relations along the path, each with its direction. */
  steps: number[];
  /** Before, after, overlapping or the same. */
  position: number;
}

function positionOf([start, end]: Span, predicate: number): number {
  if (end <= predicate) return 0;
  if (start > predicate) return 1;
  return end - start > 1 ? 2 : 3;
}

export function placeCandidate(
  sentence: HashedSentence,
  predicate: number,
  { span, head, alternative }: Candidate,
): Placement {
  const tree = alternative?.tree ?? sentence.tree;
  const path = tree.path(predicate, head);
  const steps: number[] = [];
  for (const token of path.up) steps.push(~sentence.relation(token, tree));
  for (const token of path.down) steps.push(sentence.relation(token, tree));
  return { span, head, predicate, tree, path, steps, position: positionOf(span, predicate) };
}

/** One key for the steps from `start` up to `end`. */
export function hashSteps(steps: readonly number[], start: number, end: number): number {
  let hash = 0;
  for (let step = Math.max(start, 0); step < Math.min(end, steps.length); step++) {
    hash = mixHash(hash, steps[step]);
  }
  return hash;
}
