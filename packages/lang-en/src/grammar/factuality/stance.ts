import type { Span } from '@semrole/core';
import type { Attachment, Labelled } from '../clauses.js';

/** What a text can say of an event: that it is so, is said to be so, will be so, and so on. */
export const FACTUALITIES = [
  'fact',
  'reported',
  'future',
  'intended',
  'required',
  'possible',
  'conditional',
  'asked',
] as const;

/** One of {@link FACTUALITIES}. */
export type Factuality = (typeof FACTUALITIES)[number];

/** How the text stands to an event. */
export interface Stance {
  /** Absent when the language has no rules for it. */
  factuality?: Factuality;
  /** Whether the text says, under that value, that it does not happen. */
  negated: boolean;
  modal?: string;
  /** Who says or believes it, when that is not the writer: words of the sentence or of its lead-in. */
  source?: Span | string;
  /** Whether it lies before or after the time of writing, which tells what "on Friday" means. */
  tense?: 'past' | 'future';
}

/** A stance that the rules have given a value. */
export interface KnownStance extends Stance {
  factuality: Factuality;
}

/** A clause or noun, and what it hangs from. */
export interface Site extends Attachment {
  sentence: Labelled;
  head: number;
  /** The stance of its host. */
  outer: KnownStance;
}

export const FACT: KnownStance = { factuality: 'fact', negated: false };

/** Whether the text shows it as so, on its own word or on someone else's. */
export function isAsserted({ factuality }: KnownStance): boolean {
  return factuality === 'fact' || factuality === 'reported';
}

/** The stance of something that lies inside another: the innermost value that is not `fact` wins. */
export function inside(outer: KnownStance, value: Factuality, negated = false): KnownStance {
  const { source, tense } = outer;
  return { factuality: value === 'fact' ? outer.factuality : value, negated, source, tense };
}

/** What is taken for granted in passing, as a reason is. It still rests on its source's word. */
export function grantedWithin({ source, factuality }: KnownStance): KnownStance {
  return source || factuality === 'reported' ? { ...FACT, factuality: 'reported', source } : FACT;
}

/** What has yet to be seen hangs on its host: "when the bank agrees" in "we must pay when …". */
export function contingent(outer: KnownStance): KnownStance {
  return inside(outer, outer.factuality === 'future' ? 'future' : 'conditional');
}
