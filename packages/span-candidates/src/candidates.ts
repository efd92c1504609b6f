import {
  NO_HEAD,
  spansOverlap,
  type AlternativeArc,
  type Candidate,
  type DependencyTree,
  type Predicate,
  type Span,
  type Token,
} from '@semrole/core';
import { kindOf, type TreeConvention } from './conventions.js';

export type Task = 'spans' | 'heads' | 'framenet';

export interface CandidateInput {
  tokens: readonly Token[];
  tree: DependencyTree;
  predicate: Predicate;
  alternatives?: readonly AlternativeArc[];
}

export interface CandidateRules {
  task: Task;
  convention: TreeConvention;
}

export function findCandidates(input: CandidateInput, { task }: CandidateRules): Candidate[] {
  const { tokens, predicate } = input;
  if (task === 'heads') return tokens.map((_, head) => ({ span: [head, head + 1], head, rule: 'word' }));
  const found = new Map<number, Candidate>();
  const walk = (tree: DependencyTree, alternative?: Candidate['alternative']): void => {
    const kind = (token: number): string => kindOf(tokens[token], tree.relations[token]);
    const add = (start: number, end: number, head: number, rule: string): void => {
      while (start < end && kind(start) === 'punctuation') start++;
      while (start < end && kind(end - 1) === 'punctuation') end--;
      const span: Span = [start, end];
      const key = start * (tokens.length + 1) + end;
      if (start >= end || found.has(key)) return;
      if (task === 'spans' && predicate.spans.some((own) => spansOverlap(own, span))) return;
      found.set(key, { span, head, rule, ...(alternative && { alternative }) });
    };
    let below = NO_HEAD;
    for (let node = predicate.token; node !== NO_HEAD; below = node, node = tree.heads[node]) {
      for (const child of tree.children[node]) {
        if (child !== below) add(...tree.extent(child), child, below < 0 ? 'child' : 'sibling');
      }
      if (below < 0) continue;
      let [start, end] = tree.extent(node);
      if (below < node) start = tree.extent(below)[1];
      else end = tree.extent(below)[0];
      add(start, end, node, 'partial');
      if (kind(start) === 'marker') add(start + 1, end, node, 'bare');
    }
    if (task === 'framenet') for (const span of predicate.spans) add(...span, predicate.token, 'target');
  };
  walk(input.tree);
  for (const arc of input.alternatives?.slice(0, 6) ?? []) {
    const tree = input.tree.withArc(arc);
    if (tree) walk(tree, { tree, probability: arc.probability });
  }
  return [...found.values()];
}
