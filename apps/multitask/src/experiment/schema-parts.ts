// Each schema's message is the remedy for a value that it refuses.
import * as v from 'valibot';

type Schema<Output> = v.GenericSchema<unknown, Output>;

export const TEXT = v.pipe(
  v.string('give text in double quotes'),
  v.trim(),
  v.nonEmpty('give some text'),
);
export const SWITCH = v.boolean('give true or false');

export function atMost(number: v.GenericSchema<number>, most: number): v.GenericSchema<number> {
  return v.pipe(number, v.maxValue(most, `give at most ${most}`));
}

export function reshaped<Output>(
  reshape: (value: unknown) => unknown,
  schema: Schema<Output>,
): Schema<Output> {
  return v.pipe(v.unknown(), v.transform(reshape), schema);
}

/** A fixed word, in any letter case. */
export function keyword<const Word extends string>(words: readonly Word[]): Schema<Word> {
  return reshaped(
    (value) => (typeof value === 'string' ? value.trim().toLowerCase() : value),
    v.picklist(words, `use one of ${words.join(', ')}`),
  );
}

export function list<Item>(item: Schema<Item>, least: number = 0): Schema<Item[]> {
  return v.pipe(v.array(item, 'give a list in [ ]'), v.minLength(least, `list at least ${least}`));
}

/** A list that is not empty, or its only item alone. */
export function oneOrMore<Item>(item: Schema<Item>): Schema<Item[]> {
  return reshaped((value) => (Array.isArray(value) ? value : [value]), list(item, 1));
}

function braced<Output>(
  schema: Schema<Output>,
  remedy: string = 'give an object in { }',
): Schema<Output> {
  return v.pipe(
    v.custom(
      (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
      remedy,
    ),
    schema,
  );
}

/** An object whose keys are the user's own names. */
export function named<Item>(item: Schema<Item>): Schema<Record<string, Item>> {
  return braced(v.record(TEXT, item));
}

/** An object with no keys but these. A missing one gets the remedy of its own schema. */
export function settings<Entries extends v.ObjectEntries>(
  entries: Entries,
  remedy?: string,
): Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const forKey = ({ expected, path }: v.StrictObjectIssue): string =>
    expected === 'never'
      ? `use one of ${Object.keys(entries).join(', ')}`
      : (v.safeParse(entries[path?.[0].key as string], undefined).issues?.[0].message ?? '');
  return braced(v.strictObject(entries, forKey), remedy);
}
