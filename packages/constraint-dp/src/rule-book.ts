import { Automaton } from './automaton.js';
import type { Constraints, ScoreTable } from './problem.js';
import { listRules, type Rule } from './rules.js';

/** Rules, and the automata that every problem under them needs. */
export class RuleBook {
  /** Without any rule, which is how decoding starts. */
  readonly free: Automaton;
  private madeSummed?: Automaton;

  constructor(
    readonly rules: readonly Rule[],
    readonly roleCount: number,
  ) {
    this.free = new Automaton([], roleCount);
  }

  /** Uniqueness, and continuations of unique roles, which need no further bit. */
  get summed(): Automaton {
    return (this.madeSummed ??= new Automaton(
      this.rules.filter(({ kind, hasUniqueBase }) => hasUniqueBase && kind !== 'refersTo'),
      this.roleCount,
    ));
  }
}

const booksOfFrozen = new WeakMap<Constraints, RuleBook>();

function isAllowedAnywhere(role: number, { roleCount, values }: ScoreTable): boolean {
  for (let cell = role; cell < values.length; cell += roleCount) {
    if (values[cell] > -Infinity) return true;
  }
  return false;
}

/** The rules that some assignment could break. */
export function ruleBookOf(constraints: Constraints, scores: ScoreTable): RuleBook {
  const { roleCount } = scores;
  let book = booksOfFrozen.get(constraints);
  if (book?.roleCount !== roleCount) {
    book = new RuleBook(listRules(constraints, roleCount), roleCount);
    if (Object.isFrozen(constraints)) booksOfFrozen.set(constraints, book);
  }
  const canBreak = ({ role }: Rule): boolean => isAllowedAnywhere(role, scores);
  return book.rules.every(canBreak) ? book : new RuleBook(book.rules.filter(canBreak), roleCount);
}
