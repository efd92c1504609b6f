import type { Random, Span } from '@semrole/core';
import type { Constraints } from '@semrole/constraint-dp';

export function range(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, index) => start + index);
}

export function singleWords(count: number): Span[] {
  return range(0, count).map((start) => [start, start + 1]);
}

/** Distinct spans of up to `longest` tokens, in no order. */
export function randomSpans(
  random: Random,
  count: number,
  tokens: number,
  longest: number,
): Span[] {
  const all = range(0, tokens).flatMap((start) =>
    range(start + 1, Math.min(tokens, start + longest) + 1).map((end): Span => [start, end]),
  );
  return random.shuffle(all).slice(0, count);
}

/** Roles 1 to `bases`, of which the first are unique, then a `C-` and an `R-` form of each. */
export function roleInventory(
  bases: number,
  unique: number,
): { roleCount: number; constraints: Constraints } {
  const roles = range(1, bases + 1);
  return {
    roleCount: 1 + 3 * bases,
    constraints: {
      unique: roles.slice(0, unique),
      continues: roles.map((base) => [bases + base, base]),
      refersTo: roles.map((base) => [2 * bases + base, base]),
    },
  };
}

/** Any rules over any roles: chains, cycles, and roles under several rules at once. */
export function randomConstraints(random: Random, roleCount: number): Constraints {
  const roles = range(1, roleCount);
  const pairs = roles.flatMap((role) =>
    roles.filter((base) => base !== role).map((base) => [role, base] as const),
  );
  return {
    unique: roles.filter(() => random.next() < 0.5),
    continues: random.shuffle([...pairs]).slice(0, random.integer(3)),
    refersTo: random.shuffle([...pairs]).slice(0, random.integer(3)),
  };
}
