// Every package checks its options here, so that each mistake is worded in one way.
import * as v from 'valibot';
import { SemroleError } from './errors.js';

/** A schema for each option. Its message says what to do about a value that it refuses. */
export type OptionRules = Readonly<Record<string, v.GenericSchema>>;

/** Any string. */
export const TEXT = v.string('give a string');
/** True or false. */
export const SWITCH = v.boolean('give true or false');
/** Any function. */
export const CALLBACK = v.function('give a function');
/** A whole number from 1. */
export const COUNT = v.message(
  v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  'give a whole number of at least 1',
);

const NUMBER = v.pipe(v.number('give a number'), v.finite('give a number'));
const WHOLE = v.pipe(NUMBER, v.safeInteger('give a whole number'));
const POSITIVE = v.pipe(NUMBER, v.gtValue(0, 'give more than 0'));
const FROM_ZERO = v.pipe(NUMBER, v.minValue(0, 'give at least 0'));
const FRACTION = v.pipe(FROM_ZERO, v.ltValue(1, 'give less than 1'));
const SHARE = v.pipe(FROM_ZERO, v.maxValue(1, 'give at most 1'));

/** For hyperparameters. Each message names the bound that was passed. */
export const NUMBER_RULES = {
  WHOLE,
  COUNT: v.pipe(WHOLE, v.minValue(1, 'give at least 1')),
  POSITIVE,
  FROM_ZERO,
  FRACTION,
  SHARE,
};

/** One of these words. */
export function oneOf(choices: readonly string[]): v.GenericSchema {
  return v.picklist(choices, `use one of ${choices.join(', ')}`);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return value.length > 0 ? 'an array' : 'empty';
  if (value instanceof Promise) return 'a promise that was not awaited';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Whether two names differ by no more than case, separators, and one slip of the fingers. */
function areAlike(first: string, second: string): boolean {
  const [one, other] = [first, second].map((name) => name.toLowerCase().replace(/[-_ ]/g, ''));
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const isSwap = one[at] === other[at + 1] && one[at + 1] === other[at];
  const skips = [[1, 0], [0, 1], [1, 1], isSwap ? [2, 2] : [0, 0]];
  return skips.some(([left, right]) => one.slice(at + left) === other.slice(at + right));
}

/** The names of other calls' options, by the call. */
type Elsewhere = Readonly<Record<string, readonly string[]>>;

function unknownOption(name: string, known: readonly string[], elsewhere: Elsewhere): SemroleError {
  const call = Object.keys(elsewhere).find((each) => elsewhere[each].includes(name));
  if (call)
    return new SemroleError('BAD_OPTION', `"${name}" is no option here`, `give it to ${call}`);
  const meant = known.find((each) => areAlike(name, each));
  const remedy = meant ? `write "${meant}"` : `use one of ${known.join(', ')}`;
  return new SemroleError('BAD_OPTION', `"${name}" is no option`, remedy);
}

/** Refuses a name that has no rule, and a value that its rule does not accept. Undefined is absent. */
export function checkOptions(
  options: unknown,
  rules: OptionRules,
  elsewhere: Elsewhere = {},
): void {
  if (describe(options) !== 'an object') {
    const problem = `the options are ${describe(options)}`;
    throw new SemroleError('BAD_OPTION', problem, 'give an object of names and values');
  }
  for (const [name, value] of Object.entries(options as object)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(rules, name)) throw unknownOption(name, Object.keys(rules), elsewhere);
    const { issues } = v.safeParse(rules[name], value);
    if (!issues) continue;
    const [{ path, input, message }] = issues;
    const fault =
      path?.length === 1 && Array.isArray(value)
        ? `has ${describe(input)}`
        : `is ${describe(value)}`;
    throw new SemroleError('BAD_OPTION', `${name} ${fault}`, message);
  }
}
