import {
  spanContains,
  spansOverlap,
  type AlternativeArc,
  type Candidate,
  type DependencyTree,
  type Predicate,
  type Span,
  type Token,
} from '@semrole/core';
import { arcsThatMatter, movedTree } from './alternatives.js';
import type { TreeConvention } from './conventions.js';
import { looksLikePunctuation, trimPunctuation } from './punctuation.js';
import { RULES } from './rules.js';
import { Site } from './site.js';

/** PropBank spans, PropBank head words, or FrameNet spans. */
export type Task = 'spans' | 'heads' | 'framenet';

export interface CandidateInput {
  tokens: readonly Token[];
  tree: DependencyTree;
  predicate: Predicate;
  /** The parser's unchosen arcs, likeliest first. */
  alternatives?: readonly AlternativeArc[];
}

export interface CandidateRules {
  task: Task;
  convention: TreeConvention;
}

/** Bounds on one predicate's work. Ordinary sentences get about a tenth of the spans. */
const MOST_SPANS = 96;
const MOST_TREES = 6;
const MOST_TREES_TRIED = 16;

/**
 * The distinct spans that may be arguments of the predicate, by start and then by end, without
 * punctuation at their edges. For `heads` they are all the words. The rules were tuned on English
 * Universal Dependencies; under other conventions they keep every sibling of the predicate's
 * ancestors, and their recall has not been measured.
 */
export function findCandidates(
  input: CandidateInput,
  { task, convention }: CandidateRules,
): Candidate[] {
  const { tokens, tree, predicate, alternatives = [] } = input;
  if (task === 'heads') return everyWord(tokens);

  const found = new Map<number, Candidate>();
  const search = (alternative?: Candidate['alternative']): Site => {
    const isPunctuation = (token: number): boolean =>
      convention === 'other'
        ? looksLikePunctuation(tokens[token])
        : site.kinds[token] === 'punctuation';
    const propose = (proposed: Span, proposedHead: number, rule: string): void => {
      const span = trimPunctuation(tokens, proposed, isPunctuation);
      const key = span[0] * (tokens.length + 1) + span[1];
      if (span[0] >= span[1] || found.has(key) || found.size === MOST_SPANS) return;
      if (task === 'spans' && predicate.spans.some((own) => spansOverlap(own, span))) return;
      const head = spanContains(span, proposedHead) ? proposedHead : site.tree.spanHead(span);
      found.set(key, alternative ? { span, head, rule, alternative } : { span, head, rule });
    };
    const site = new Site(tokens, alternative?.tree ?? tree, predicate, convention, propose);
    for (const rule of RULES[task]) rule(site);
    return site;
  };

  let [tried, fruitful] = [0, 0];
  for (const arc of arcsThatMatter(search(), alternatives)) {
    const moved = movedTree(tree, arc);
    if (!moved) continue;
    const before = found.size;
    search({ tree: moved, probability: arc.probability });
    if (found.size > before) fruitful++;
    if (fruitful === MOST_TREES || ++tried === MOST_TREES_TRIED) break;
  }
  return [...found.values()].sort(
    ({ span: first }, { span: second }) => first[0] - second[0] || first[1] - second[1],
  );
}

function everyWord(tokens: readonly Token[]): Candidate[] {
  return tokens.map((_, head) => ({ span: [head, head + 1], head, rule: 'word' }));
}
