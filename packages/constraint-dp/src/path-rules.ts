import { SemroleError } from '@semrole/core';
import { rememberedRoles } from './automaton.js';
import type { Rule } from './rules.js';

/** How many choices one decoding may weigh for the sake of path rules. */
const MAX_WORK = 3_000_000;

/**
 * Rules that the Viterbi table has no bits left for, and that the search checks along each path.
 * A path's `used` has one bit for each remembered role that it has taken.
 */
export class PathRules {
  private rules: readonly Rule[] = [];
  private bits = new Map<number, bigint>();
  private work = 0;

  get isEmpty(): boolean {
    return this.rules.length === 0;
  }

  replace(rules: readonly Rule[]): void {
    const roles = [...new Set(rules.flatMap(rememberedRoles))];
    this.rules = rules;
    this.bits = new Map(roles.map((role, index) => [role, 1n << BigInt(index)]));
  }

  /** `used` after taking a role, or undefined if the role may not be taken. */
  next(used: bigint, taken: number): bigint | undefined {
    const isForbidden = this.rules.some(
      ({ kind, role, base }) =>
        role === taken && kind === (this.has(used, base) ? 'unique' : 'continues'),
    );
    return isForbidden ? undefined : used | (this.bits.get(taken) ?? 0n);
  }

  accepts(used: bigint): boolean {
    return this.rules.every(
      ({ kind, role, base }) =>
        kind !== 'refersTo' || !this.has(used, role) || this.has(used, base),
    );
  }

  /** A search under these rules can take exponential time, so its work is counted. */
  charge(work: number): void {
    if (this.isEmpty || (this.work += work) <= MAX_WORK) return;
    throw new SemroleError(
      'LIMIT_EXCEEDED',
      'the scores favour breaking too many rules at once for an exact search',
      'forbid unlikely roles with -Infinity, or drop some constraints',
    );
  }

  private has(used: bigint, role: number): boolean {
    return (used & (this.bits.get(role) ?? 0n)) !== 0n;
  }
}
