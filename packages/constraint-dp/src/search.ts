import { SemroleError } from '@semrole/core';
import { STEP } from './graph.js';
import { Heap } from './heap.js';
import { brokenRules, forbidsNext, type Label, type Rule } from './rules.js';
import type { Choice, Viterbi } from './viterbi.js';

/** How many steps may go into paths that turn out to break a rule. */
const MAX_WASTED_STEPS = 1_000_000;

/** A path's beginning, as a chain from its last choice back to its first. */
interface Prefix {
  choice: Choice;
  before?: Prefix;
  regret: number;
}

/** A prefix, to be followed by `choices[rank]` and then by the best choices. */
interface Branch {
  prefix?: Prefix;
  choices: readonly Choice[];
  rank: number;
  regret: number;
  /** Of equally good branches, the one that was found first is taken first. */
  order: number;
}

function labelsOf(prefix: Prefix | undefined): Label[] {
  const labels: Label[] = [];
  for (let link = prefix; link; link = link.before) {
    if (link.choice.span !== STEP) labels.push(link.choice);
  }
  return labels.reverse();
}

/**
 * Lists paths from best to worst, by A* with the Viterbi table as its estimate. Paths that break
 * one of `rules`, which the table does not know, are dropped as early as that shows.
 */
export class PathSearch {
  private readonly branches = new Heap<Branch>(
    (left, right) => (left.regret - right.regret || left.order - right.order) < 0,
  );
  private branchCount = 0;
  private wastedSteps = 0;

  constructor(
    private readonly viterbi: Viterbi,
    private readonly rules: readonly Rule[] = [],
  ) {
    this.branch(undefined, viterbi.ranked(0, 0), 0);
  }

  take(count: number): Label[][] {
    const paths: Label[][] = [];
    while (paths.length < count) {
      const branch = this.branches.pop();
      if (!branch) break;
      const { labels, isLegal, steps } = this.follow(branch);
      if (isLegal) paths.push(labels);
      else this.waste(steps);
    }
    return paths;
  }

  private branch(prefix: Prefix | undefined, choices: readonly Choice[], rank: number): void {
    if (rank >= choices.length) return;
    const regret = (prefix?.regret ?? 0) + choices[rank].regret;
    this.branches.push({ prefix, choices, rank, regret, order: this.branchCount++ });
  }

  /** Walks to the end or to a forbidden role, and leaves a branch for each runner-up on the way. */
  private follow(branch: Branch): { labels: Label[]; isLegal: boolean; steps: number } {
    let { prefix, choices, rank } = branch;
    const labels = labelsOf(prefix);
    const used = new Set(labels.map(({ role }) => role));
    for (let steps = 1; ; steps++) {
      const choice = choices[rank];
      this.branch(prefix, choices, rank + 1);
      if (choice.span !== STEP) {
        const isForbidden = this.rules.some(
          (rule) => rule.role === choice.role && forbidsNext(rule, used.has(rule.base)),
        );
        if (isForbidden) return { labels, isLegal: false, steps: steps + labels.length };
        labels.push(choice);
        used.add(choice.role);
      }
      if (choice.vertex === this.viterbi.lastVertex) {
        const isLegal = brokenRules(this.rules, labels).length === 0;
        return { labels, isLegal, steps: steps + labels.length };
      }
      prefix = { choice, before: prefix, regret: branch.regret };
      choices = this.viterbi.ranked(choice.vertex, choice.state);
      rank = 0;
    }
  }

  private waste(steps: number): void {
    this.wastedSteps += steps;
    if (this.wastedSteps <= MAX_WASTED_STEPS) return;
    throw new SemroleError(
      'LIMIT_EXCEEDED',
      `the scores favour breaking so many rules at once that ${MAX_WASTED_STEPS} steps of search did not settle the best assignment`,
      'forbid unlikely roles with -Infinity, or drop some constraints',
    );
  }
}
