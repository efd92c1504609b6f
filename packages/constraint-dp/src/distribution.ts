import type { Automaton } from './automaton.js';
import { doubles } from './doubles.js';
import { STEP, type Graph } from './graph.js';
import { logSpaceSums } from './log-sums.js';
import { infeasible, topScore, type ScoreTable } from './problem.js';
import { scaledSums, type PathSums } from './scaled-sums.js';
import { Trellis } from './trellis.js';

/** The distribution of equation 2 over the assignments that an automaton allows. */
export class Distribution {
  /** For each span and role, the role's share of the edge that it was folded into. */
  private readonly shares: Float64Array;
  private readonly sums: PathSums;

  constructor(
    graph: Graph,
    private readonly scores: ScoreTable,
    automaton: Automaton,
  ) {
    this.shares = doubles(scores.values.length);
    const trellis = new Trellis(graph, automaton, (span, roles) => this.logSum(span, roles));
    this.sums = scaledSums(trellis) ?? logSpaceSums(trellis);
    if (this.sums.logPartition === -Infinity) throw infeasible();
  }

  get logPartition(): number {
    return this.sums.logPartition;
  }

  marginals(): Float64Array {
    const { shares } = this;
    const { roleCount, values } = this.scores;
    const marginals = new Float64Array(values.length);
    this.sums.visitEdges(({ span, move }, probability) => {
      if (span === STEP) return;
      const row = span * roleCount;
      for (const role of move.roles) marginals[row + role] = probability * shares[row + role];
      marginals[row] += probability;
    });
    // So far column 0 holds the probability of any other role.
    for (let row = 0; row < values.length; row += roleCount) {
      marginals[row] = values[row] === -Infinity ? 0 : Math.max(0, 1 - marginals[row]);
    }
    return marginals;
  }

  private logSum(span: number, roles: readonly number[]): number {
    const { shares, scores } = this;
    const { values } = scores;
    const row = span * scores.roleCount;
    if (roles.length === 1) {
      shares[row + roles[0]] = 1;
      return values[row + roles[0]];
    }
    const top = topScore(scores, span, roles);
    if (top === -Infinity) return top;
    let total = 0;
    for (const role of roles) total += shares[row + role] = Math.exp(values[row + role] - top);
    const scale = 1 / total;
    for (const role of roles) shares[row + role] *= scale;
    return top + Math.log(total);
  }
}
