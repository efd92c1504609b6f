import type { Automaton } from './automaton.js';
import { STEP, type Arc, type Graph } from './graph.js';
import { infeasible, topScore, type ScoreTable } from './problem.js';
import type { Label } from './rules.js';
import { relax, Trellis } from './trellis.js';

/** One way on from a vertex and state. A step has the null role. */
export interface Choice extends Label {
  vertex: number;
  state: number;
  /** How much the best path through this choice loses against the best choice. */
  regret: number;
}

/** The best score from every vertex and state to the end, under an automaton's rules. */
export class Viterbi {
  readonly lastVertex: number;
  private readonly best: Float64Array;

  constructor(
    private readonly graph: Graph,
    private readonly scores: ScoreTable,
    private readonly automaton: Automaton,
  ) {
    const trellis = new Trellis(graph, automaton, (span, roles) => topScore(scores, span, roles));
    const best = trellis.newTable().fill(-Infinity);
    for (let state = 0; state < trellis.stateCount; state++) {
      if (automaton.accepts(state)) best[trellis.lastRow + state] = 0;
    }
    for (let vertex = graph.length - 1; vertex >= 0; vertex--) {
      for (const edge of trellis.edges[vertex]) relax(edge, best, best);
    }
    if (best[0] === -Infinity) throw infeasible();
    this.best = best;
    this.lastVertex = graph.length;
  }

  bestPath(): Label[] {
    const labels: Label[] = [];
    for (let vertex = 0, state = 0; vertex < this.lastVertex;) {
      const choice = this.choices(vertex, state, true)[0];
      if (choice.span !== STEP) labels.push(choice);
      ({ vertex, state } = choice);
    }
    return labels;
  }

  /** The choices that can reach the end, best first. */
  ranked(vertex: number, state: number): readonly Choice[] {
    return this.choices(vertex, state, false).sort((left, right) => left.regret - right.regret);
  }

  /** In the order that breaks ties: the step, then shorter spans, then lower roles. */
  private choices(vertex: number, state: number, onlyBest: boolean): Choice[] {
    const { automaton, best } = this;
    const { stateCount } = automaton;
    const choices: Choice[] = [];
    for (const arc of this.graph[vertex]) {
      const { span, to } = arc;
      const roleEnd = span === STEP ? 1 : this.scores.roleCount;
      for (let role = span === STEP ? 0 : 1; role < roleEnd; role++) {
        const next = automaton.next(state, role);
        if (next < 0) continue;
        const total = this.arcScore(arc, role) + best[to * stateCount + next];
        const regret = best[vertex * stateCount + state] - total;
        if (onlyBest ? regret > 0 : total === -Infinity) continue;
        choices.push({ span, role, vertex: to, state: next, regret });
        if (onlyBest) return choices;
      }
    }
    return choices;
  }

  private arcScore({ span, nullScore }: Arc, role: number): number {
    const { roleCount, values } = this.scores;
    return span === STEP ? nullScore : nullScore + values[span * roleCount + role];
  }
}
