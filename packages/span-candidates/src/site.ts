import { NO_HEAD, type DependencyTree, type Predicate, type Span, type Token } from '@semrole/core';
import type { TreeConvention } from './conventions.js';
import { kindSet, kindsOf, type Kind } from './kinds.js';

/** One step of the climb from the predicate to the root. */
export interface Step {
  ancestor: number;
  /** The ancestor's dependent that is, or leads down to, the predicate. */
  branch: number;
  /** How many of the arcs climbed so far, this one included, leave a clause or noun phrase. */
  barriers: number;
}

/** Arcs across which a subject and modifiers are shared: "she *may* be *keen* to *sing* and *act*". */
const TRANSPARENT = kindSet('copula', 'auxiliary', 'open clause', 'conjunct', 'content', 'other');

/** Dependents taken on each side of a word, so that a list of hundreds costs no more than a few. */
const WIDEST = 12;

/** A predicate in one tree: what the rules look at, and where they hand in their spans. */
export class Site {
  readonly steps: Step[] = [];
  readonly kinds: readonly Kind[];

  constructor(
    readonly tokens: readonly Token[],
    readonly tree: DependencyTree,
    readonly predicate: Predicate,
    readonly convention: TreeConvention,
    readonly propose: (span: Span, head: number, rule: string) => void,
  ) {
    this.kinds = kindsOf(tree, convention);
    let barriers = 0;
    for (
      let branch = predicate.token;
      tree.heads[branch] !== NO_HEAD;
      branch = tree.heads[branch]
    ) {
      if (!TRANSPARENT.has(this.kinds[branch])) barriers++;
      if (barriers > 3 || this.steps.length === 12) break;
      this.steps.push({ ancestor: tree.heads[branch], branch, barriers });
    }
  }

  /** The word's dependents but for punctuation, left to right. */
  dependents(head: number): number[] {
    const words = this.tree.children[head].filter((child) => this.kinds[child] !== 'punctuation');
    if (words.length <= WIDEST) return words;
    const split = words.findLastIndex((child) => child < head) + 1;
    return words.slice(Math.max(0, split - WIDEST), split + WIDEST);
  }

  dependentsOfKind(head: number, kinds: ReadonlySet<Kind>): number[] {
    return this.dependents(head).filter((child) => kinds.has(this.kinds[child]));
  }

  proposeSubtree(head: number, rule: string): void {
    this.propose(this.tree.extent(head), head, rule);
  }

  proposeWord(token: number, rule: string): void {
    this.propose([token, token + 1], token, rule);
  }
}

export type Rule = (site: Site) => void;
