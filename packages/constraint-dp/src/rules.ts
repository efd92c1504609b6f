import { LIMITS, SemroleError } from '@semrole/core';
import { badProblem, type Constraints } from './problem.js';

/** One constraint on the use of `role`. A unique role is its own base. */
export interface Rule {
  kind: keyof Constraints;
  role: number;
  base: number;
  hasUniqueBase: boolean;
}

/** A span that takes a role other than null. */
export interface Label {
  span: number;
  role: number;
}

function checkRole(role: number, kind: string, roleCount: number): void {
  if (Number.isInteger(role) && role >= 1 && role < roleCount) return;
  throw badProblem(
    `"${kind}" names role ${role}`,
    `use roles from 1 to ${roleCount - 1}, as 0 is the null role`,
  );
}

/** Those that gain most from a state bit come first. */
export function listRules(constraints: Constraints, roleCount: number): Rule[] {
  const unique = new Set(constraints.unique);
  if (unique.size > LIMITS.uniqueRoles) {
    throw new SemroleError(
      'LIMIT_EXCEEDED',
      `${unique.size} roles must be unique, and the limit is ${LIMITS.uniqueRoles}`,
      'let some of them repeat',
    );
  }
  const rules: Rule[] = [];
  for (const role of unique) rules.push({ kind: 'unique', role, base: role, hasUniqueBase: true });
  for (const kind of ['refersTo', 'continues'] as const) {
    for (const [role, base] of constraints[kind] ?? []) {
      rules.push({ kind, role, base, hasUniqueBase: unique.has(base) });
    }
  }
  for (const { kind, role, base } of rules) {
    checkRole(role, kind, roleCount);
    checkRole(base, kind, roleCount);
    if (kind !== 'unique' && role === base) {
      throw badProblem(`"${kind}" pairs role ${role} with itself`, 'give it another base');
    }
  }
  return rules;
}

/** The rules that labels break. The labels run from left to right. */
export function brokenRules(rules: readonly Rule[], labels: readonly Label[]): Rule[] {
  const roles = labels.map(({ role }) => role);
  return rules.filter(({ kind, role, base }) => {
    const first = roles.indexOf(role);
    if (first < 0) return false;
    if (kind === 'unique') return roles.includes(role, first + 1);
    const firstBase = roles.indexOf(base);
    return firstBase < 0 || (kind === 'continues' && firstBase > first);
  });
}
