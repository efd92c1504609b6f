import { SemroleError } from '@semrole/core';
import type { Automaton, Move } from './automaton.js';
import { doubles } from './doubles.js';
import { STEP, type Graph } from './graph.js';

/** An arc taken with any role of one move. `from` and `to` are where rows of a table start. */
export interface Edge {
  span: number;
  move: Move;
  from: number;
  to: number;
  /** The bits that the move does not test: it is open to `needs` with any subset of these. */
  untested: number;
  score: number;
}

/** Folds a span's scores for several roles into one, by their maximum or their log-sum. */
export type Fold = (span: number, roles: readonly number[]) => number;

const MAX_CELLS = 2 ** 24;

/**
 * The product of the graph and an automaton. Its tables hold one row of states for each vertex.
 * Loops over an edge's states count down through the subsets of `untested` with
 * `bits = (bits - 1) & untested`, and so meet no state that the edge is closed to.
 */
export class Trellis {
  /** The edges that leave each vertex but the last. Forbidden ones are left out. */
  readonly edges: Edge[][];
  readonly stateCount: number;
  /** Where the last vertex's row starts. */
  readonly lastRow: number;

  constructor(graph: Graph, { stateCount, moves }: Automaton, fold: Fold) {
    this.stateCount = stateCount;
    this.lastRow = graph.length * stateCount;
    if (this.lastRow > MAX_CELLS) {
      throw new SemroleError(
        'LIMIT_EXCEEDED',
        `the lattice has ${this.lastRow} states, and the limit is ${MAX_CELLS}`,
        'use fewer spans or fewer unique roles',
      );
    }
    this.edges = graph.map((arcs, vertex) => {
      const edges: Edge[] = [];
      const from = vertex * stateCount;
      for (const { span, to, nullScore } of arcs) {
        const moveCount = span === STEP ? 1 : moves.length;
        for (let index = 0; index < moveCount; index++) {
          const move = moves[index];
          const score = span === STEP ? nullScore : nullScore + fold(span, move.roles);
          if (score === -Infinity) continue;
          const untested = (stateCount - 1) & ~move.tests;
          edges.push({ span, move, from, to: to * stateCount, untested, score });
        }
      }
      return edges;
    });
  }

  newTable(): Float64Array {
    return doubles(this.lastRow + this.stateCount);
  }
}

/** The Viterbi step: raises `best` at the edge's start to its score plus `rest` at its end. */
export function relax(edge: Edge, best: Float64Array, rest: Float64Array): void {
  const { from, to, untested, score } = edge;
  const { needs, sets } = edge.move;
  for (let bits = untested; ; bits = (bits - 1) & untested) {
    const state = bits | needs;
    const total = score + rest[to + (state | sets)];
    if (total > best[from + state]) best[from + state] = total;
    if (bits === 0) break;
  }
}
