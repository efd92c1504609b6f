import { SemroleError } from '@semrole/core';
import { FACTUALITIES } from '@semrole/lang-en';

/** One name or several, in any letter case. */
export type Names = string | readonly string[];

/** An event must pass every filter that is given. */
export interface EventOptions {
  /** Dictionary forms of the predicate: `sell`. */
  lemma?: Names;
  /** Rolesets or frames: `sell.01`, `Commerce_sell`. */
  frame?: Names;
  /** Universal parts of speech of the predicate: `VERB`. */
  upos?: Names;
  /** What the text says of it: `fact`, `reported` and so on. */
  factuality?: Names;
  /** Words in the name of one of its participants: `Norvik`. */
  participant?: Names;
  /** The least confidence of an event, from 0 to 1. One without a confidence passes. */
  minConfidence?: number;
  /** Keeps the events that have no roles. */
  keepEmpty?: boolean;
  /** Gives every proposition, also a light verb or half of a compound. */
  allPredicates?: boolean;
  /** When the text was written, as `2024-03-11`, unless its document says so. It dates "yesterday". */
  date?: string;
  /** The record's own field that says when it was written. It goes before `date`. */
  dateColumn?: string;
  /** The language tag of propositions that name none, such as a corpus's. English by default. */
  language?: string;
}

/** For each option, a test of its value and the words for what passes. */
export type OptionRules<Options> = Record<
  keyof Options,
  readonly [isValid: (value: unknown) => boolean, wanted: string]
>;

const UNIVERSAL_TAGS =
  'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X'.split(' ');

function isName(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== '';
}

function areNames(value: unknown): value is Names {
  return Array.isArray(value) ? value.length > 0 && value.every(isName) : isName(value);
}

function listOf(names: Names): string[] {
  return [names].flat().map((name) => name.trim());
}

function someOf(known: readonly string[]): [(value: unknown) => boolean, string] {
  return [
    (value) => areNames(value) && listOf(value).every((name) => admits(known, name)),
    `one or more of ${known.join(', ')}`,
  ];
}

/** A day that exists, with or without a time. */
function isDay(value: unknown): boolean {
  const day = typeof value === 'string' && /^\d{4}-\d\d-\d\d(?=$|[T ]\d)/.exec(value)?.[0];
  return Boolean(day && new Date(day).toJSON()?.startsWith(day));
}

export const FLAG = [(value: unknown) => typeof value === 'boolean', 'true or false'] as const;

export const EVENT_RULES: OptionRules<EventOptions> = {
  lemma: [areNames, 'one dictionary form or more, such as "sell"'],
  frame: [areNames, 'one frame or more, such as "sell.01" or "Commerce_sell"'],
  upos: someOf(UNIVERSAL_TAGS),
  factuality: someOf(FACTUALITIES),
  participant: [areNames, 'one name or more, such as "Norvik"'],
  minConfidence: [
    (value) => typeof value === 'number' && value >= 0 && value <= 1,
    'a number from 0 to 1',
  ],
  keepEmpty: FLAG,
  allPredicates: FLAG,
  date: [isDay, 'a day as year-month-day, such as "2024-03-11"'],
  dateColumn: [isName, 'the name of a column, such as "created"'],
  language: [isName, 'a language tag, such as "de"'],
};

function show(value: unknown): string {
  return typeof value === 'object' || typeof value === 'string'
    ? JSON.stringify(value)
    : String(value);
}

export function checkOptions<Options>(options: Options, rules: OptionRules<Options>): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    const remedy = 'give an object, or call it as `(sentence) => eventsOf(sentence)`';
    throw new SemroleError('BAD_OPTION', `the options are ${show(options)}`, remedy);
  }
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(rules, name)) {
      const remedy = `use ${Object.keys(rules).join(', ')}`;
      throw new SemroleError('BAD_OPTION', `there is no option "${name}"`, remedy);
    }
    const [isValid, wanted] = rules[name as keyof Options];
    if (value === undefined || isValid(value)) continue;
    throw new SemroleError('BAD_OPTION', `\`${name}\` is ${show(value)}`, `give ${wanted}`);
  }
}

/** Throws `BAD_OPTION` for what `eventsOf` would refuse, before any sentence is labelled. */
export function checkEventOptions(options: EventOptions): void {
  checkOptions(options, EVENT_RULES);
}

/** Whether a filter lets a value through. */
export function admits(filter: Names | undefined, value: string | null): boolean {
  if (filter === undefined) return true;
  return listOf(filter).some((name) => name.toLowerCase() === value?.toLowerCase());
}
