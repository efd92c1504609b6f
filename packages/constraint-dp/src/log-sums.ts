import type { PathSums } from './scaled-sums.js';
import { relax, type Edge, type Trellis } from './trellis.js';

/** A term this far below the largest of its sum changes no bit of that sum. */
const NEGLIGIBLE = -45;

/** For each cell, the log-sum over the ways on: `logSums = tops + log(totals)`. */
interface Backward {
  tops: Float64Array;
  totals: Float64Array;
  logSums: Float64Array;
}

function pullBack(edge: Edge, { tops, totals, logSums }: Backward): void {
  const { from, to, untested, score } = edge;
  const { needs, sets } = edge.move;
  for (let bits = untested; ; bits = (bits - 1) & untested) {
    const state = bits | needs;
    const gap = score + logSums[to + (state | sets)] - tops[from + state];
    if (gap > NEGLIGIBLE) totals[from + state] += Math.exp(gap);
    if (bits === 0) break;
  }
}

/** Passes on the edge's share of each cell's probability, and returns the sum. */
function pushOn(edge: Edge, reached: Float64Array, { tops, totals, logSums }: Backward): number {
  const { from, to, untested, score } = edge;
  const { needs, sets } = edge.move;
  let through = 0;
  for (let bits = untested; ; bits = (bits - 1) & untested) {
    const source = from + (bits | needs);
    const target = to + (bits | needs | sets);
    const gap = score + logSums[target] - tops[source];
    if (reached[source] > 0 && gap > NEGLIGIBLE) {
      const flow = (reached[source] * Math.exp(gap)) / totals[source];
      reached[target] += flow;
      through += flow;
    }
    if (bits === 0) return through;
  }
}

/** Forward-backward in log space: slower than `scaledSums`, and safe for any scores. */
export function logSpaceSums(trellis: Trellis): PathSums {
  const { edges, stateCount } = trellis;
  const tops = trellis.newTable().fill(-Infinity);
  const totals = trellis.newTable();
  const logSums = trellis.newTable();
  const backward = { tops, totals, logSums };
  for (let vertex = edges.length - 1; vertex >= 0; vertex--) {
    for (const edge of edges[vertex]) relax(edge, tops, logSums);
    for (const edge of edges[vertex]) pullBack(edge, backward);
    for (let cell = vertex * stateCount; cell < (vertex + 1) * stateCount; cell++) {
      logSums[cell] = tops[cell] + Math.log(totals[cell]);
    }
  }
  return {
    logPartition: logSums[0],
    visitEdges(visit): void {
      const reached = trellis.newTable();
      reached[0] = 1;
      for (const edge of edges.flat()) visit(edge, pushOn(edge, reached, backward));
    },
  };
}
