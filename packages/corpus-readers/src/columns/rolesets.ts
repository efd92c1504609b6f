import { canonicalRole, type Argument, type Proposition, type Span } from '@semrole/core';
import { defined } from '../fields.js';

/** PropBank's mark for a sense that was not annotated. */
export const UNKNOWN_SENSE = 'XX';

/** A sense without its lemma: `03`, `LV`. */
export const SHORT_SENSE = /^(\d+|[A-Z]{2})$/;

/** What a predicate's own row says of it. */
export interface Target {
  token: number;
  lemma?: string;
  frame?: string;
}

/** `come.03` is `come` and `03`. Some languages' rolesets have no dot, and so no lemma. */
export function splitRoleset(roleset: string): { lemma?: string; sense: string } {
  const dot = roleset.lastIndexOf('.');
  if (dot <= 0) return { sense: roleset };
  return { lemma: roleset.slice(0, dot), sense: roleset.slice(dot + 1) };
}

/** A target from a cell that holds the whole roleset. */
export function rolesetTarget(token: number, roleset?: string, lemma?: string): Target {
  if (roleset === undefined) return { token, lemma };
  const parts = splitRoleset(roleset);
  const frame = parts.sense === UNKNOWN_SENSE ? undefined : roleset;
  return { token, lemma: lemma ?? parts.lemma, frame };
}

/** A target from a lemma cell and a cell with its sense: `03`, or the roleset in full. */
export function senseTarget(token: number, sense?: string, lemma?: string): Target {
  if (sense === undefined || lemma === undefined || !SHORT_SENSE.test(sense)) {
    return rolesetTarget(token, sense, lemma);
  }
  // Spreadsheets drop the zero.
  return rolesetTarget(token, `${lemma}.${sense.replace(/^\d$/, '0$&')}`, lemma);
}

export function isPredicateLabel(label: string): boolean {
  return /^(C-)?V$/i.test(label);
}

/** Sorts a role column's items into the predicate's own pieces and its arguments. */
export function toProposition({ token, lemma, frame }: Target, items?: Argument[]): Proposition {
  const pieces = (items ?? []).filter(({ role }) => isPredicateLabel(role));
  const spans: Span[] = pieces.length > 0 ? pieces.map(({ span }) => span) : [[token, token + 1]];
  return defined({
    scheme: 'propbank',
    frame,
    predicate: defined({ token, spans, lemma }),
    arguments: items
      ?.filter(({ role }) => !isPredicateLabel(role))
      .map((item) => ({ ...item, role: canonicalRole(item.role) })),
  });
}
