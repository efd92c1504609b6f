import { createRequire } from 'node:module';
import { spanContains } from '@semrole/core';
import type { Assignment, LatticeProblem } from '@semrole/constraint-dp';

export interface Highs {
  solve(
    program: string,
    options: object,
  ): { Status: string; Columns: Record<string, { Primal: number }> };
}

export function loadHighs(): Promise<Highs> {
  return (createRequire(import.meta.url)('highs') as () => Promise<Highs>)();
}

/**
 * The decoding problem as an integer linear program (Punyakanok, Roth and Yih 2008), in CPLEX LP
 * format. `x3_2` is 1 if span 3 takes role 2; a forbidden pair has no variable.
 */
export function toLinearProgram({ spans, roleCount, scores, constraints }: LatticeProblem): string {
  const { unique = [], continues = [], refersTo = [] } = constraints ?? {};
  const variables = spans.flatMap((span, index) =>
    Array.from({ length: roleCount }, (_, role) => ({
      name: `x${index}_${role}`,
      span,
      role,
      score: scores[index * roleCount + role],
    })).filter(({ score }) => score > -Infinity),
  );
  type Variable = (typeof variables)[number];
  const rows: string[] = [];
  const addRow = (plus: Variable[], minus: Variable[], bound: string): void => {
    const terms = [...plus.map(({ name }) => `+ ${name}`), ...minus.map(({ name }) => `- ${name}`)];
    if (plus.length > 0) rows.push(`${terms.join(' ')} ${bound}`);
  };
  const withRole = (wanted: number): Variable[] => variables.filter(({ role }) => role === wanted);

  for (const own of spans) {
    const choices = variables.filter(({ span }) => span === own);
    addRow(choices, [], '= 1');
  }
  // Two spans overlap exactly when one holds the other's start.
  for (const start of new Set(spans.map((span) => span[0]))) {
    const covering = variables.filter(({ span, role }) => role > 0 && spanContains(span, start));
    addRow(covering, [], '<= 1');
  }
  for (const role of unique) addRow(withRole(role), [], '<= 1');
  for (const [role, base] of continues) {
    const bases = withRole(base);
    for (const piece of withRole(role)) {
      const earlier = bases.filter(({ span }) => span[1] <= piece.span[0]);
      addRow([piece], earlier, '<= 0');
    }
  }
  for (const [role, base] of refersTo) {
    const bases = withRole(base);
    for (const reference of withRole(role)) addRow([reference], bases, '<= 0');
  }
  return [
    'Maximize',
    ...variables.map(({ name, score }) => `${score < 0 ? '-' : '+'} ${Math.abs(score)} ${name}`),
    'Subject To',
    ...rows,
    'Binary',
    ...variables.map(({ name }) => name),
    'End',
  ].join('\n');
}

/** The best assignment by HiGHS. A benchmark passes `program`, so as not to time its writing. */
export function solveWithHighs(
  highs: Highs,
  problem: LatticeProblem,
  program: string = toLinearProgram(problem),
): Assignment {
  const { Status, Columns } = highs.solve(program, { mip_rel_gap: 0 });
  if (Status !== 'Optimal') throw new Error(`HiGHS ended with the status "${Status}"`);
  const roles = problem.spans.map(() => 0);
  let score = 0;
  for (const [name, { Primal }] of Object.entries(Columns)) {
    if (Primal < 0.5) continue;
    const [span, role] = name.slice(1).split('_').map(Number);
    roles[span] = role;
    score += problem.scores[span * problem.roleCount + role];
  }
  return { roles, score };
}
