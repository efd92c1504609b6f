import { spansOverlap } from '@semrole/core';
import type { Assignment, Constraints, LatticeProblem } from '@semrole/constraint-dp';

/** Checks the constraints straight from their definitions. */
export function obeys(problem: LatticeProblem, roles: readonly number[]): boolean {
  const { unique = [], continues = [], refersTo = [] } = problem.constraints ?? {};
  const spansOf = (role: number) => problem.spans.filter((_, span) => roles[span] === role);
  const taken = problem.spans.filter((_, span) => roles[span] !== 0);
  return (
    taken.every((span) => taken.every((other) => other === span || !spansOverlap(span, other))) &&
    unique.every((role) => spansOf(role).length <= 1) &&
    continues.every(([role, base]) =>
      spansOf(role).every(([start]) => spansOf(base).some(([, end]) => end <= start)),
    ) &&
    refersTo.every(([role, base]) => spansOf(role).length === 0 || spansOf(base).length > 0)
  );
}

/** The lattice's brute-force twin: it lists every assignment. */
export class Enumerator {
  /** All that have no overlap and no forbidden pair, best first. */
  private readonly assignments: Assignment[];

  constructor(private readonly problem: LatticeProblem) {
    const { spans, roleCount, scores } = problem;
    let assignments: Assignment[] = [{ roles: [], score: 0 }];
    spans.forEach((span, index) => {
      assignments = assignments.flatMap(({ roles, score }) => {
        const isCovered = roles.some((role, other) => role > 0 && spansOverlap(span, spans[other]));
        return Array.from({ length: isCovered ? 1 : roleCount }, (_, role) => ({
          roles: [...roles, role],
          score: score + scores[index * roleCount + role],
        })).filter((assignment) => assignment.score > -Infinity);
      });
    });
    this.assignments = assignments.sort((left, right) => right.score - left.score);
  }

  best(): Assignment {
    return this.kBest(1)[0];
  }

  kBest(count: number): Assignment[] {
    return this.obeying(this.problem.constraints).slice(0, count);
  }

  logPartition(): number {
    const summed = this.summed();
    const top = summed[0].score;
    return top + Math.log(summed.reduce((total, { score }) => total + Math.exp(score - top), 0));
  }

  marginals(): Float64Array {
    const { roleCount, scores } = this.problem;
    const logPartition = this.logPartition();
    const marginals = new Float64Array(scores.length);
    for (const { roles, score } of this.summed()) {
      const probability = Math.exp(score - logPartition);
      roles.forEach((role, span) => (marginals[span * roleCount + role] += probability));
    }
    return marginals;
  }

  private summed(): Assignment[] {
    const { unique = [], continues = [] } = this.problem.constraints ?? {};
    return this.obeying({
      unique,
      continues: continues.filter(([, base]) => unique.includes(base)),
    });
  }

  private obeying(constraints?: Constraints): Assignment[] {
    const problem = { ...this.problem, constraints };
    const legal = this.assignments.filter(({ roles }) => obeys(problem, roles));
    if (legal.length === 0) throw new Error('no assignment obeys the constraints');
    return legal;
  }
}
