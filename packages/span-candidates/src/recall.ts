import { NO_HEAD, type Argument, type Candidate, type Span } from '@semrole/core';
import type { CandidateInput } from './candidates.js';

/** A kind of gold argument that no candidate matched. */
export interface Miss {
  role: string;
  /** From the predicate to the argument's head: `↑xcomp ↓nsubj`. */
  path: string;
  count: number;
}

/** Oracle recall: the share of gold arguments that a perfect labeller could still find. */
export class CandidateRecall {
  predicates = 0;
  candidates = 0;
  arguments = 0;
  found = 0;
  private readonly misses = new Map<string, Miss>();

  /** Counts one predicate. */
  add(
    input: Pick<CandidateInput, 'tree' | 'predicate'>,
    candidates: readonly Candidate[],
    gold: readonly Argument[],
  ): void {
    this.predicates++;
    this.candidates += candidates.length;
    this.arguments += gold.length;
    for (const { role, span } of gold) {
      if (candidates.some((other) => other.span[0] === span[0] && other.span[1] === span[1])) {
        this.found++;
        continue;
      }
      const path = describePath(input, span);
      const miss = this.misses.get(`${role} ${path}`) ?? { role, path, count: 0 };
      this.misses.set(`${role} ${path}`, { ...miss, count: miss.count + 1 });
    }
  }

  /** In percent; 100 while there is no argument to miss. */
  get recall(): number {
    return this.arguments === 0 ? 100 : (100 * this.found) / this.arguments;
  }

  get candidatesPerPredicate(): number {
    return this.predicates === 0 ? 0 : this.candidates / this.predicates;
  }

  /** The commonest first; ties in the order that they were met. */
  commonestMisses(limit = 10): Miss[] {
    return [...this.misses.values()]
      .sort((first, second) => second.count - first.count)
      .slice(0, limit);
  }
}

function describePath(
  { tree, predicate }: Pick<CandidateInput, 'tree' | 'predicate'>,
  span: Span,
): string {
  const { up, ancestor, down } = tree.path(predicate.token, tree.spanHead(span));
  if (ancestor === NO_HEAD) return 'another root';
  const steps = [
    ...up.map((token) => `↑${tree.relations[token]}`),
    ...down.map((token) => `↓${tree.relations[token]}`),
  ];
  return steps.join(' ') || 'itself';
}
