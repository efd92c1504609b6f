import { doubles } from './doubles.js';
import type { Edge, Trellis } from './trellis.js';

/** The sum over all paths of a trellis. */
export interface PathSums {
  logPartition: number;
  /** Tells `visit` the probability that a path takes each edge. */
  visitEdges(visit: (edge: Edge, probability: number) => void): void;
}

/** Underflow costs each term at most 1e-308, which a total above this does not feel. */
const SMALLEST_SAFE_TOTAL = 1e-280;

/**
 * Turns scores into the chances of a random walk that ignores the states, so that those of a
 * vertex's edges sum to one. `logTotal` is the log-partition without the rules.
 */
function normalise({ edges, stateCount }: Trellis): { chances: number[][]; logTotal: number } {
  const chances = new Array<number[]>(edges.length);
  const logTotals = doubles(edges.length + 1);
  for (let vertex = edges.length - 1; vertex >= 0; vertex--) {
    const shares: number[] = [];
    let top = -Number.MAX_VALUE;
    for (const { score, to } of edges[vertex]) {
      const share = score + logTotals[to / stateCount];
      shares.push(share);
      if (share > top) top = share;
    }
    let total = 0;
    for (let at = 0; at < shares.length; at++) total += shares[at] = Math.exp(shares[at] - top);
    if (total > 0) for (let at = 0; at < shares.length; at++) shares[at] /= total;
    chances[vertex] = shares;
    logTotals[vertex] = top + Math.log(total);
  }
  return { chances, logTotal: logTotals[0] };
}

function pullBack(edge: Edge, chance: number, backward: Float64Array): void {
  const { from, to, untested } = edge;
  const { needs, sets } = edge.move;
  for (let bits = untested; ; bits = (bits - 1) & untested) {
    const state = bits | needs;
    backward[from + state] += chance * backward[to + (state | sets)];
    if (bits === 0) break;
  }
}

/** Returns the chance that the walk takes the edge and breaks no rule. */
function pushOn(edge: Edge, chance: number, forward: Float64Array, backward: Float64Array): number {
  const { from, to, untested } = edge;
  const { needs, sets } = edge.move;
  let through = 0;
  for (let bits = untested; ; bits = (bits - 1) & untested) {
    const state = bits | needs;
    const target = to + (state | sets);
    const arriving = chance * forward[from + state];
    forward[target] += arriving;
    through += arriving * backward[target];
    if (bits === 0) return through;
  }
}

/**
 * Forward-backward with no logarithm or exponential for a state. Every cell is a probability of
 * the walk, so none overflows. The result is undefined if the walk so rarely obeys the rules that
 * underflow could matter.
 */
export function scaledSums(trellis: Trellis): PathSums | undefined {
  const { edges } = trellis;
  const { chances, logTotal } = normalise(trellis);
  const backward = trellis.newTable().fill(1, trellis.lastRow);
  for (let vertex = edges.length - 1; vertex >= 0; vertex--) {
    for (let at = 0; at < edges[vertex].length; at++) {
      pullBack(edges[vertex][at], chances[vertex][at], backward);
    }
  }
  const obeying = backward[0];
  if (obeying < SMALLEST_SAFE_TOTAL) return undefined;
  return {
    logPartition: logTotal + Math.log(obeying),
    visitEdges(visit): void {
      const forward = trellis.newTable();
      forward[0] = 1;
      for (let vertex = 0; vertex < edges.length; vertex++) {
        for (let at = 0; at < edges[vertex].length; at++) {
          const edge = edges[vertex][at];
          visit(edge, pushOn(edge, chances[vertex][at], forward, backward) / obeying);
        }
      }
    },
  };
}
