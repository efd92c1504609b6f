import { spanContains, type Argument, type Proposition, type Sentence } from '@semrole/core';
import { eventsByProposition, factualityInWords } from '@semrole/events';
import { paletteOf, type Palette } from './palette.js';

/** A proposition with what the views say of it beyond its roles. */
export interface Reading {
  proposition: Proposition;
  /** Why it is no plain fact: "forbidden", or "reported, according to Analysts". */
  caveat?: string;
  /** The names of those who take part in it. */
  names: string[];
  palette: Palette;
}

/** The readings of each predicate, in the order of the text. A word has one in each scheme. */
export function readingsOf(sentence: Sentence): Reading[][] {
  const events = eventsByProposition(sentence);
  const groups = new Map<number, Proposition[]>();
  for (const proposition of sentence.propositions ?? []) {
    const { token } = proposition.predicate;
    groups.set(token, [...(groups.get(token) ?? []), proposition]);
  }
  return [...groups]
    .sort(([first], [second]) => first - second)
    .map(([, group]) => {
      const palette = paletteOf(group);
      return group.map((proposition) => {
        const event = events.get(proposition);
        const participants = event?.roles.flatMap((role) => role.participants) ?? [];
        const names = [...new Set(participants.map(({ name }) => name))];
        const caveat =
          event && proposition.arguments?.length ? factualityInWords(event) : undefined;
        return { proposition, caveat, names, palette };
      });
    });
}

/** Whom the argument's head and its pronouns stand for: `Norvik`, or `its: Norvik`. */
export function referentOf({ tokens }: Sentence, { span, head }: Argument): string | undefined {
  const words = tokens.filter(
    ({ upos }, index) =>
      spanContains(span, index) && (index === (head ?? span[0]) || upos === 'PRON'),
  );
  const named = words.flatMap(({ text, referent }) =>
    referent && referent.name !== text
      ? [span[1] - span[0] === 1 ? referent.name : `${text}: ${referent.name}`]
      : [],
  );
  return [...new Set(named)].join('; ') || undefined;
}
