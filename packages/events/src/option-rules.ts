import { CALLBACK, checkOptions, oneOf, SWITCH } from '@semrole/core/options';
import { FACTUALITIES } from '@semrole/lang-en';
import * as v from 'valibot';
import { admits, type EventOptions } from './options.js';
import type { RowOptions, TableOptions } from './table/options.js';

const UNIVERSAL_TAGS =
  'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X'.split(' ');

const NAME = v.pipe(v.string(), v.regex(/\S/));

function names(remedy: string, name: v.GenericSchema = NAME): v.GenericSchema {
  return v.message(v.union([name, v.pipe(v.array(name), v.nonEmpty())]), remedy);
}

function someOf(known: readonly string[]): v.GenericSchema {
  const isKnown = v.check((name: string) => admits(known, name.trim()));
  return names(`give one or more of ${known.join(', ')}`, v.pipe(v.string(), isKnown));
}

/** A day that exists, with or without a time. */
function isDay(text: string): boolean {
  const day = /^\d{4}-\d\d-\d\d(?=$|[T ]\d)/.exec(text)?.[0];
  return Boolean(day && new Date(day).toJSON()?.startsWith(day));
}

const EVENT_RULES: Record<keyof EventOptions, v.GenericSchema> = {
  lemma: names('give one dictionary form or more, such as "sell"'),
  frame: names('give one frame or more, such as "sell.01" or "Commerce_sell"'),
  upos: someOf(UNIVERSAL_TAGS),
  factuality: someOf(FACTUALITIES),
  participant: names('give one name or more, such as "Norvik"'),
  minConfidence: v.message(
    v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    'give a number from 0 to 1',
  ),
  keepEmpty: SWITCH,
  allPredicates: SWITCH,
  date: v.message(
    v.pipe(v.string(), v.check(isDay)),
    'give a day as year-month-day, such as "2024-03-11"',
  ),
  dateColumn: v.message(NAME, 'give the name of a column, such as "created"'),
  language: v.message(NAME, 'give a language tag, such as "de"'),
};

const ROW_RULES: Record<keyof RowOptions, v.GenericSchema> = {
  ...EVENT_RULES,
  rows: oneOf(['events', 'roles']),
  scheme: oneOf(['propbank', 'framenet', 'both']),
  roleNames: v.message(v.array(v.string()), 'give a list of role names'),
  failures: SWITCH,
};

const TABLE_RULES: Record<keyof TableOptions, v.GenericSchema> = {
  ...ROW_RULES,
  format: oneOf(['csv', 'tsv']),
  byteOrderMark: SWITCH,
  lookAhead: v.message(v.pipe(v.number(), v.minValue(0)), 'give a number of at least 0'),
  onLateField: CALLBACK,
};

/** Throws `BAD_OPTION` for what `eventsOf` would refuse, before any sentence is labelled. */
export function checkEventOptions(options: EventOptions): void {
  checkOptions(options, EVENT_RULES);
}

export function checkRowOptions(options: RowOptions): void {
  checkOptions(options, ROW_RULES);
}

export function checkTableOptions(options: TableOptions): void {
  checkOptions(options, TABLE_RULES);
}
