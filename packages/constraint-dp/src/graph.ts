import type { Span } from '@semrole/core';
import { badProblem, type ScoreTable } from './problem.js';

/** The `span` of an arc that goes to the next vertex and labels nothing. */
export const STEP = -1;

export interface Arc {
  span: number;
  to: number;
  /** The null scores of the other spans that start under this arc. */
  nullScore: number;
}

/** The arcs that leave each vertex but the last: the step, then spans from short to long. */
export type Graph = readonly (readonly Arc[])[];

function checkSpan([start, end]: Span, index: number): void {
  if (Number.isSafeInteger(start) && Number.isSafeInteger(end) && 0 <= start && start < end) return;
  throw badProblem(
    `span ${index} is [${start}, ${end}]`,
    'write [start, end] in whole numbers, with 0 <= start < end',
  );
}

/** The first of the sorted `starts` that is not before `position`. */
function vertexAt(starts: readonly number[], position: number): number {
  let low = 0;
  for (let high = starts.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (starts[middle] < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The indices of the spans that share each start, by start and then by end. */
function groupByStart(spans: readonly Span[]): number[][] {
  const order = spans
    .map((_, index) => index)
    .sort((left, right) => spans[left][0] - spans[right][0] || spans[left][1] - spans[right][1]);
  const groups: number[][] = [];
  order.forEach((span, rank) => {
    const [start, end] = spans[span];
    const previous = rank > 0 ? spans[order[rank - 1]] : undefined;
    if (previous?.[0] !== start) groups.push([]);
    else if (previous[1] === end) {
      throw badProblem(
        `spans ${order[rank - 1]} and ${span} are both [${start}, ${end}]`,
        'list each span once',
      );
    }
    groups[groups.length - 1].push(span);
  });
  return groups;
}

/**
 * A vertex stands at each place where a span starts, and one at the end. A span's arc leads to the
 * first vertex that it does not cover, so paths and sets of disjoint spans match one to one.
 *
 *     spans    [0, 2)  [0, 5)  [3, 5)         ┌───── [0, 5) ─────┐
 *                                             ├ [0, 2) ┬ [3, 5) ─┤
 *     vertices                                0 ─step─ 3 ─step─ end
 *
 * A path passes every span's start once, and there pays that span's null score unless it takes the
 * span. Its weight is thus the assignment's whole score, with no subtraction to lose precision in,
 * and a null score of -Infinity closes every way round its span.
 */
export function buildGraph(spans: readonly Span[], { roleCount, values }: ScoreTable): Graph {
  spans.forEach(checkSpan);
  const groups = groupByStart(spans);
  const starts = groups.map(([span]) => spans[span][0]);
  const nullScoreWithout = (group: readonly number[], taken: number): number => {
    let total = 0;
    for (const span of group) if (span !== taken) total += values[span * roleCount];
    return total;
  };
  const stepScores = groups.map((group) => nullScoreWithout(group, STEP));
  return groups.map((group, vertex) => {
    const arcs: Arc[] = [{ span: STEP, to: vertex + 1, nullScore: stepScores[vertex] }];
    let passed = vertex + 1;
    let passedScore = 0;
    for (const span of group) {
      const to = vertexAt(starts, spans[span][1]);
      while (passed < to) passedScore += stepScores[passed++];
      arcs.push({ span, to, nullScore: nullScoreWithout(group, span) + passedScore });
    }
    return arcs;
  });
}
