import { SemroleError, type Span } from '@semrole/core';
import { doubles } from './doubles.js';

export type RolePair = readonly [role: number, base: number];

/**
 * Rules over role indices. Spans that take a role never overlap, whatever is listed here. A frozen
 * object is read only once, however many problems have it, so its lists must not change either.
 */
export interface Constraints {
  /** Roles that at most one span may take. */
  unique?: readonly number[];
  /** `role` needs `base` on an earlier span, as `C-ARG1` needs `ARG1`. */
  continues?: readonly RolePair[];
  /** `role` needs `base` on any span, as `R-ARG1` needs `ARG1`. */
  refersTo?: readonly RolePair[];
}

export interface LatticeProblem {
  /** Distinct half-open ranges, in any order. */
  spans: readonly Span[];
  /** The number of score columns, the null role's included. */
  roleCount: number;
  /** g(s, r) at `s * roleCount + r`. Column 0 is the null role; `-Infinity` forbids a pair. */
  scores: ArrayLike<number>;
  constraints?: Constraints;
}

export interface Assignment {
  /** One role for each span; 0 is the null role. */
  roles: number[];
  /** The sum of g(s, r) over all spans, null ones included. */
  score: number;
}

/** A checked copy of a problem's scores. */
export interface ScoreTable {
  roleCount: number;
  values: Float64Array;
}

/** Any sum of scores below this is finite. */
const MAX_SCORE = 1e300;

export function badProblem(problem: string, remedy: string): SemroleError {
  return new SemroleError('BAD_PROBLEM', problem, remedy);
}

export function infeasible(): SemroleError {
  return badProblem(
    'no assignment obeys the constraints',
    'give more spans a finite null score, or drop a constraint',
  );
}

export function checkScores({ spans, roleCount, scores }: LatticeProblem): ScoreTable {
  if (!Number.isInteger(roleCount) || roleCount < 1) {
    throw badProblem(`roleCount is ${roleCount}`, 'count the roles and the null column');
  }
  if (scores.length !== spans.length * roleCount) {
    throw badProblem(
      `there are ${scores.length} scores for ${spans.length} spans and ${roleCount} roles`,
      'give one row for each span, with the null role in column 0',
    );
  }
  const values = doubles(scores.length);
  values.set(scores);
  for (let cell = 0; cell < values.length; cell++) {
    if (values[cell] <= MAX_SCORE) continue;
    const span = Math.floor(cell / roleCount);
    throw badProblem(
      `the score of span ${span} and role ${cell % roleCount} is ${scores[cell]}`,
      `use numbers up to ${MAX_SCORE}, or -Infinity to forbid a pair`,
    );
  }
  return { roleCount, values };
}

/** A span's highest score among some roles. */
export function topScore(scores: ScoreTable, span: number, roles: readonly number[]): number {
  const { values } = scores;
  const row = span * scores.roleCount;
  let top = -Infinity;
  for (const role of roles) if (values[row + role] > top) top = values[row + role];
  return top;
}
