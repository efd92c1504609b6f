import { NULL_ROLE } from '@semrole/core';
import type { ScoredArgument } from './arguments.js';
import type { PropositionComparison } from './comparison.js';
import { measure, noCounts, type Counts, type Measure } from './measure.js';

export interface RoleRow extends Measure {
  role: string;
}

/** How often words with one role in gold got another. `NULL_ROLE` stands for no such argument. */
export interface Confusion {
  gold: string;
  system: string;
  count: number;
}

export function byCodeUnits(left: string, right: string): number {
  return Number(left > right) - Number(left < right);
}

/** Counts arguments by role, and by the pair of gold and system role. */
export class RoleTable {
  private readonly cells = new Map<string, Confusion>();

  add({ correct, excess, missed, confused }: PropositionComparison): void {
    const paired = new Set<ScoredArgument>(confused.flat());
    for (const { role } of correct) this.count(role, role);
    for (const [gold, system] of confused) this.count(gold.role, system.role);
    for (const argument of missed) if (!paired.has(argument)) this.count(argument.role, NULL_ROLE);
    for (const argument of excess) if (!paired.has(argument)) this.count(NULL_ROLE, argument.role);
  }

  /** One row for each role, by name. */
  rows(): RoleRow[] {
    const roles = new Map<string, Counts>();
    const add = (role: string, outcome: keyof Counts, count: number): void => {
      if (role === NULL_ROLE) return;
      const counts = roles.get(role) ?? noCounts();
      counts[outcome] += count;
      roles.set(role, counts);
    };
    for (const { gold, system, count } of this.cells.values()) {
      add(gold, gold === system ? 'correct' : 'missed', count);
      if (gold !== system) add(system, 'excess', count);
    }
    return [...roles]
      .sort(([left], [right]) => byCodeUnits(left, right))
      .map(([role, counts]) => ({ role, ...measure(counts) }));
  }

  /** The pairs that occur, the commonest first. Those of a role with itself are the right ones. */
  confusion(): Confusion[] {
    return [...this.cells]
      .sort(
        ([leftKey, left], [rightKey, right]) =>
          right.count - left.count || byCodeUnits(leftKey, rightKey),
      )
      .map(([, cell]) => ({ ...cell }));
  }

  private count(gold: string, system: string): void {
    const key = `${gold}\t${system}`;
    const cell = this.cells.get(key) ?? { gold, system, count: 0 };
    cell.count++;
    this.cells.set(key, cell);
  }
}
