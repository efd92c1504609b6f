import {
  NO_HEAD,
  spanContains,
  type DependencyTree,
  type Predicate,
  type Span,
  type Token,
} from '@semrole/core';
import type { TreeConvention } from './conventions.js';
import { kindSet, kindsOf, type Kind } from './kinds.js';

/** One step of the climb from the predicate towards the root. */
export interface Step {
  ancestor: number;
  /** The ancestor's dependent that is, or leads down to, the predicate. */
  branch: number;
  /** How many of the arcs climbed so far, this one included, leave a clause or noun phrase. */
  barriers: number;
}

/** Arcs across which a subject and modifiers are shared: "she is keen to sing and act". */
const TRANSPARENT = kindSet('copula', 'auxiliary', 'open clause', 'conjunct', 'content', 'other');

const MOST_BARRIERS = 3;
const MOST_STEPS = 12;

/** Dependents taken on each side of a word, so that a list of hundreds costs no more than a few. */
const MOST_DEPENDENTS = 12;

/** A predicate in one tree: what the rules look at, and where they hand in their spans. */
export class Site {
  readonly kinds: readonly Kind[];
  /** The piece of the predicate that holds its main word. */
  readonly span: Span;
  /** The highest word of that piece: "minister" in "prime minister". */
  readonly head: number;
  readonly steps: Step[] = [];

  constructor(
    readonly tokens: readonly Token[],
    readonly tree: DependencyTree,
    readonly predicate: Predicate,
    readonly convention: TreeConvention,
    readonly propose: (span: Span, head: number, rule: string) => void,
  ) {
    const { token, spans } = predicate;
    this.kinds = kindsOf(tree, convention);
    this.span = spans.find((span) => spanContains(span, token)) ?? [token, token + 1];
    this.head = token;
    while (spanContains(this.span, tree.heads[this.head])) this.head = tree.heads[this.head];

    let barriers = 0;
    for (let branch = this.head; tree.heads[branch] !== NO_HEAD; branch = tree.heads[branch]) {
      if (!TRANSPARENT.has(this.kinds[branch])) barriers++;
      if (barriers > MOST_BARRIERS || this.steps.length === MOST_STEPS) break;
      this.steps.push({ ancestor: tree.heads[branch], branch, barriers });
    }
  }

  /** The word's dependents but for punctuation, left to right. */
  dependents(head: number): number[] {
    const words = this.tree.children[head].filter((child) => this.kinds[child] !== 'punctuation');
    if (words.length <= MOST_DEPENDENTS) return words;
    const split = words.findLastIndex((child) => child < head) + 1;
    return words.slice(Math.max(0, split - MOST_DEPENDENTS), split + MOST_DEPENDENTS);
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
