import { SemroleError } from '@semrole/core';
import { decode } from './decode.js';
import { Distribution } from './distribution.js';
import { buildGraph, type Graph } from './graph.js';
import { checkScores, type Assignment, type LatticeProblem, type ScoreTable } from './problem.js';
import { ruleBookOf, type RuleBook } from './rule-book.js';
import type { Label } from './rules.js';

/**
 * Exact inference over the ways to give each span one role or none, after Täckström, Ganchev and
 * Das (2015). An assignment scores the sum of g(s, r) over its spans, and has a probability in
 * proportion to the exponential of that (FitzGerald et al. 2015, equation 2).
 *
 * `best` and `kBest` obey every constraint. `marginals` and `logPartition` range over the
 * assignments that have no overlap, repeat no unique role, and obey the `continues` pairs whose
 * base is unique. Each throws `BAD_PROBLEM` if no assignment is left to it.
 *
 * The sums take time in proportion to spans × (roles + u × 2ᵘ) for u unique roles. Decoding adds
 * only the rules that its result breaks, and enforces those past 12 bits by an A* search. Over 12
 * unique roles, 2²⁴ states, or scores that exhaust that search's budget throw `LIMIT_EXCEEDED`.
 */
export class Lattice {
  private readonly scores: ScoreTable;
  private readonly graph: Graph;
  private readonly book: RuleBook;
  private distribution?: Distribution;

  /** Copies the scores, so the caller may reuse their array. */
  constructor(problem: LatticeProblem) {
    this.scores = checkScores(problem);
    this.graph = buildGraph(problem.spans, this.scores);
    this.book = ruleBookOf(problem.constraints ?? {}, this.scores);
  }

  /** Ties go, from left to right, to the null role, then the shorter span, then the lower role. */
  best(): Assignment {
    return this.kBest(1)[0];
  }

  /** The best `count` assignments, best first, or all of them if there are fewer. */
  kBest(count: number): Assignment[] {
    if (!Number.isInteger(count) || count < 1) {
      throw new SemroleError('BAD_OPTION', `k is ${count}`, 'use a whole number of at least 1');
    }
    const paths = decode(this.graph, this.scores, this.book, count);
    return paths.map((labels) => this.assignmentOf(labels));
  }

  /** The probability of each span's each role, laid out like the scores. Rows sum to one. */
  marginals(): Float64Array {
    return this.summed().marginals();
  }

  /** The logarithm of the sum of exp(score) over assignments, null scores included. */
  logPartition(): number {
    return this.summed().logPartition;
  }

  private summed(): Distribution {
    return (this.distribution ??= new Distribution(this.graph, this.scores, this.book.summed));
  }

  private assignmentOf(labels: readonly Label[]): Assignment {
    const { roleCount, values } = this.scores;
    const roles = new Array<number>(values.length / roleCount).fill(0);
    for (const { span, role } of labels) roles[span] = role;
    const score = roles.reduce((total, role, span) => total + values[span * roleCount + role], 0);
    return { roles, score };
  }
}
