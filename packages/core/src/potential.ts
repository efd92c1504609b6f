import type { Span } from './sentence.js';
import type { DependencyTree } from './tree.js';

/** A span that may be an argument of some predicate. */
export interface Candidate {
  span: Span;
  head: number;
  /** The name of the rule that proposed it. */
  rule: string;
  /** Set when only a parser's second choice yields the span: that tree, and its moved arc's odds. */
  alternative?: { tree: DependencyTree; probability: number };
}

/** The potential function g(s, r) of FitzGerald et al. (2015), section 3.1. */
export interface Potential<Problem> {
  /** A new spans × roles array, row by row. Column 0 is the null role. */
  score(problem: Problem): Float32Array;
}
