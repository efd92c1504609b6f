import { spansOverlap, type Argument } from '@semrole/core';
import type { Choice } from '@semrole/pipeline/internal';

/** How many gold arguments there were, and why some could not be learnt from. */
export interface GoldCounts {
  arguments: number;
  notCandidates: number;
  /** The frame does not allow their role. */
  undefinedRoles: number;
  /** They overlap another, repeat a unique role, or continue one that is missing. */
  violations: number;
}

/**
 * The gold role of each candidate, as a column of scores. An argument that the lattice cannot reach
 * is left out and counted; of two that conflict, the leftmost stays.
 */
export function goldRoles(
  { spans, frame }: Choice,
  gold: readonly Argument[],
  counts: GoldCounts,
): Uint16Array {
  const { unique, continues } = frame.constraints;
  const roles = new Uint16Array(spans.length);
  const breaksRule = (index: number, role: number): boolean => {
    const base = continues.find(([continuation]) => continuation === role)?.[1] ?? -1;
    if (unique.includes(role) && roles.includes(role)) return true;
    if (unique.includes(base) && !roles.includes(base)) return true;
    return spans.some((span, other) => roles[other] !== 0 && spansOverlap(span, spans[index]));
  };
  for (const argument of gold.toSorted((first, second) => first.span[0] - second.span[0])) {
    const [start, end] = argument.span;
    const index = spans.findIndex((span) => span[0] === start && span[1] === end);
    const role = frame.roles.indexOf(argument.role);
    counts.arguments++;
    if (index < 0) counts.notCandidates++;
    else if (role <= 0) counts.undefinedRoles++;
    else if (breaksRule(index, role)) counts.violations++;
    else roles[index] = role;
  }
  return roles;
}
