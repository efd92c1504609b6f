import { baseRole, hashText, type Argument, type Proposition } from '@semrole/core';

const PALETTE_SIZE = 5;

/** An argument's place in the palette. Words that are only a circumstance have none. */
export type Palette = (argument: Argument) => number | undefined;

/** PropBank's modifiers, and FrameNet's non-core roles. */
export function isCircumstance({ role, core }: Argument): boolean {
  return core === false || baseRole(role).startsWith('ARGM');
}

function numberOf({ role }: Argument): number | undefined {
  const digit = /^ARG(\d)$/.exec(baseRole(role))?.[1];
  return digit === undefined ? undefined : Number(digit) % PALETTE_SIZE;
}

export const byRole: Palette = (argument) =>
  isCircumstance(argument)
    ? undefined
    : (numberOf(argument) ?? (hashText(baseRole(argument.role)) >>> 0) % PALETTE_SIZE);

function haveSameWords(first: Argument, second: Argument): boolean {
  const shareHead = first.head !== undefined && first.head === second.head;
  return shareHead || `${first.span}` === `${second.span}`;
}

/**
 * The colours of one predicate, which are the same for the same words in both schemes. A numbered
 * role always has its own, and a named one takes that of its words, or else one that is free.
 */
export function paletteOf(propositions: readonly Proposition[]): Palette {
  const participants = propositions
    .flatMap((proposition) => proposition.arguments ?? [])
    .filter((argument) => !isCircumstance(argument));
  const coloured: { argument: Argument; colour: number }[] = participants.flatMap((argument) => {
    const colour = numberOf(argument);
    return colour === undefined ? [] : [{ argument, colour }];
  });
  const known: Palette = (wanted) =>
    numberOf(wanted) ??
    (
      coloured.find(({ argument }) => haveSameWords(argument, wanted)) ??
      coloured.find(({ argument }) => baseRole(argument.role) === baseRole(wanted.role))
    )?.colour;
  for (const argument of participants) {
    const free = [...Array(PALETTE_SIZE).keys()].find((each) =>
      coloured.every(({ colour }) => colour !== each),
    );
    coloured.push({ argument, colour: known(argument) ?? free ?? byRole(argument) ?? 0 });
  }
  return (argument) => known(argument) ?? byRole(argument);
}
