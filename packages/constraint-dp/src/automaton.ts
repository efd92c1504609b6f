import type { Rule } from './rules.js';

/** What taking a role does to the state: `tests` picks bits, which must equal `needs`. */
export interface Move {
  tests: number;
  needs: number;
  sets: number;
  /** The roles that make this move. */
  roles: number[];
}

/** The roles whose use a state must remember for a rule to be enforced. */
export function rememberedRoles({ kind, role, base }: Rule): number[] {
  return kind === 'refersTo' ? [base, role] : [base];
}

/**
 * Some of the rules, as states and moves. A state has a bit for each remembered role, which is set
 * once a path has used that role.
 *
 *     unique X     X needs its own bit clear
 *     C-X          C-X needs the bit of X set
 *     R-X          the last state may have the bit of R-X only with that of X
 */
export class Automaton {
  readonly stateCount: number;
  /** Move 0 touches no bit, and is shared by all the roles that no rule names. */
  readonly moves: Move[] = [{ tests: 0, needs: 0, sets: 0, roles: [] }];
  /** Each role's move. That of the null role is move 0. */
  readonly moveOf: Move[];
  private readonly references: { role: number; base: number }[] = [];

  constructor(rules: readonly Rule[], roleCount: number) {
    const [freeMove] = this.moves;
    this.moveOf = new Array<Move>(roleCount).fill(freeMove);
    let stateCount = 1;
    for (const rule of rules) {
      for (const role of rememberedRoles(rule)) {
        const move = this.ownMove(role);
        if (move.sets !== 0) continue;
        move.sets = stateCount;
        stateCount *= 2;
      }
      const move = this.ownMove(rule.role);
      const base = this.moveOf[rule.base].sets;
      if (rule.kind === 'refersTo') this.references.push({ role: move.sets, base });
      else move.tests |= base;
      if (rule.kind === 'continues') move.needs |= base;
    }
    this.stateCount = stateCount;
    for (let role = 1; role < roleCount; role++) this.moveOf[role].roles.push(role);
  }

  /** The state after taking a role, or -1 if the role may not be taken. */
  next(state: number, role: number): number {
    const { tests, needs, sets } = this.moveOf[role];
    return (state & tests) === needs ? state | sets : -1;
  }

  /** Whether a path may end in this state. */
  accepts(state: number): boolean {
    return this.references.every(({ role, base }) => (state & role) === 0 || (state & base) !== 0);
  }

  private ownMove(role: number): Move {
    if (this.moveOf[role] === this.moves[0]) {
      this.moveOf[role] = { tests: 0, needs: 0, sets: 0, roles: [] };
      this.moves.push(this.moveOf[role]);
    }
    return this.moveOf[role];
  }
}
