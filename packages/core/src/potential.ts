import type { Analysis } from './analysis.js';
import type { Predicate, Scheme, Sentence, Span } from './sentence.js';
import type { AlternativeArc, DependencyTree } from './tree.js';

/** A span that may be an argument of some predicate. */
export interface Candidate {
  span: Span;
  head: number;
  /** The name of the rule that proposed it. */
  rule: string;
  /** Set when only a parser's second choice yields the span: that tree, and its moved arc's odds. */
  alternative?: { tree: DependencyTree; probability: number };
}

/** A predicate with its frame, in its parsed sentence. */
export interface PredicateSite {
  sentence: Sentence;
  tree: DependencyTree;
  /** Present when the parser ran. */
  analysis?: Analysis;
  /** Present when the tree is the parser's own. */
  secondChoices?: readonly AlternativeArc[];
  scheme: Scheme;
  predicate: Predicate;
  frame: string;
  /** Whether a role may lie over the predicate, as in FrameNet and not in PropBank. */
  mayBeCovered: boolean;
}

/** A candidate whose head, if it names none, is the span's highest word. */
export type Proposal = Omit<Candidate, 'head'> & { head?: number };

/** Proposes spans. Those of all sources are united, and of two equal ones the first is kept. */
export interface CandidateSource {
  /** Shown a whole batch first, for a source that is faster so. */
  prepare?(sites: readonly PredicateSite[]): void;
  /** `found` has the candidates of the sources before this one. */
  propose(site: PredicateSite, found: readonly Candidate[]): readonly Proposal[];
}

/** One predicate's choice among spans and roles: what a labeller's potentials score. */
export interface SpanProblem {
  site: PredicateSite;
  candidates: readonly Candidate[];
  /** The columns of the scores, the null role first. */
  roles: readonly string[];
}

/** The potential function g(s, r) of FitzGerald et al. (2015), section 3.1. */
export interface Potential<Problem> {
  /** A new spans × roles array, row by row. Column 0 is the null role. */
  score(problem: Problem): Float32Array;
}
