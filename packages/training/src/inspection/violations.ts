import {
  baseRole,
  isNumberedRole,
  spansOverlap,
  type Argument,
  type Frame,
  type FrameLexicon,
  type Proposition,
} from '@semrole/core';
import { rolesNotListed } from '@semrole/pipeline/internal';
import type { Task } from '@semrole/span-candidates';

interface Context {
  proposition: Proposition;
  /** From left to right. */
  gold: readonly Argument[];
  task: Task;
  lexicon?: FrameLexicon;
  frame?: Frame;
}

function hasRole(gold: readonly Argument[], role: string): boolean {
  return gold.some((argument) => argument.role === role);
}

/** The ways in which a gold proposition can lie outside what the lattice and the lexicon allow. */
const RULES = {
  'overlapping arguments': ({ gold }) =>
    gold.some(({ span }, index) => index > 0 && spansOverlap(gold[index - 1].span, span)),

  'repeated core role': ({ gold, frame }) => {
    const isCore = (role: string): boolean =>
      frame?.roles.find(({ name }) => name === role)?.core ?? isNumberedRole(role);
    const core = gold.map(({ role }) => role).filter(isCore);
    return new Set(core).size < core.length;
  },

  'C- role with no earlier piece': ({ gold }) =>
    gold.some(
      ({ role }, index) => role.startsWith('C-') && !hasRole(gold.slice(0, index), baseRole(role)),
    ),

  'R- role with nothing to refer to': ({ gold }) =>
    gold.some(({ role }) => role.startsWith('R-') && !hasRole(gold, baseRole(role))),

  'argument over its predicate': ({ gold, task, proposition: { predicate } }) =>
    task === 'spans' &&
    gold.some(({ span }) => predicate.spans.some((own) => spansOverlap(own, span))),

  'frame that the lexicon lacks': ({ proposition, lexicon, frame }) =>
    lexicon !== undefined && proposition.frame !== undefined && frame === undefined,

  'role that its frame lacks': ({ proposition, task, lexicon }) =>
    rolesNotListed(proposition, task, lexicon).length > 0,
} satisfies Record<string, (context: Context) => boolean>;

export type ViolationKind = keyof typeof RULES;

export function violationsOf(
  proposition: Proposition,
  task: Task,
  lexicon?: FrameLexicon,
): ViolationKind[] {
  const gold = (proposition.arguments ?? []).toSorted((one, other) => one.span[0] - other.span[0]);
  const frame = lexicon?.frame(proposition.frame ?? '');
  const context = { proposition, gold, task, lexicon, frame };
  return (Object.keys(RULES) as ViolationKind[]).filter((kind) => RULES[kind](context));
}
