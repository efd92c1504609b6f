import { OFFSET_UNITS, SemroleError } from '@semrole/core';
import { checkJob, INPUT_FORMATS, OUTPUT_FORMATS, ROW_KINDS, type Job } from '@semrole/io';
import * as v from 'valibot';

export interface Query extends Job {
  /** No format was named, so the answer has the shape of the request. */
  keepsShape: boolean;
}

const TEXT = v.string();
const LOWER_CASE = v.pipe(TEXT, v.toLowerCase());
const SWITCH = v.pipe(
  LOWER_CASE,
  v.values(['', 'true', '1', 'false', '0'], 'give true or false'),
  v.transform((text) => text !== 'false' && text !== '0'),
);
const COUNT = v.pipe(TEXT, v.digits('give a whole number'), v.transform(Number));
const SHARE = v.message(
  v.pipe(TEXT, v.nonEmpty(), v.transform(Number), v.number(), v.minValue(0), v.maxValue(1)),
  'give a number from 0 to 1',
);
const toList = v.transform((text: string) =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean),
);
const LIST = v.pipe(TEXT, toList);

function oneOf(choices: readonly string[]): v.GenericSchema<string> {
  return v.pipe(LOWER_CASE, v.picklist(choices, `use one of ${choices.join(', ')}`));
}

/** The flags of `semrole label` that name no path. The labeller checks ranges, schemes and layers. */
const PARAMETERS: Partial<Record<keyof Job, v.GenericSchema<string, unknown>>> = {
  ...{ from: oneOf(INPUT_FORMATS), encoding: TEXT, columns: oneOf(['predicted', 'gold']) },
  ...{ textColumn: TEXT, keepColumns: LIST, lines: SWITCH, split: SWITCH, skipInvalid: SWITCH },
  ...{ scheme: LOWER_CASE, taskName: TEXT, kBest: COUNT, maxTokens: COUNT },
  ...{ auxiliaries: SWITCH, verbsOnly: SWITCH, predict: v.pipe(LOWER_CASE, toList) },
  ...{ to: oneOf(OUTPUT_FORMATS), offsets: oneOf(OFFSET_UNITS), rows: oneOf(ROW_KINDS) },
  ...{ lemma: LIST, frame: LIST, upos: LIST, factuality: LIST, participant: LIST },
  ...{ minConfidence: SHARE, keepEmpty: SWITCH, allPredicates: SWITCH },
  ...{ date: TEXT, dateColumn: TEXT },
};

/** `k-best`, `k_best` and `kBest` are one name. */
const plain = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');
const spelt = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

function readParameter(key: string, text: string): [name: string, value: unknown] {
  const known = Object.entries(PARAMETERS).find(([name]) => plain(name) === plain(key));
  if (known === undefined) {
    const remedy = `use ${Object.keys(PARAMETERS).map(spelt).join(', ')}`;
    throw new SemroleError('BAD_OPTION', `"${key}" is no parameter`, remedy);
  }
  const [name, schema] = known;
  const { output, issues } = v.safeParse(schema, text);
  if (issues)
    throw new SemroleError('BAD_OPTION', `${spelt(name)} is "${text}"`, issues[0].message);
  return [name, output];
}

/** The job that a query asks for. */
export async function readQuery(parameters: URLSearchParams): Promise<Query> {
  // Clients write a list by repeating its name.
  const given: Partial<Job> = Object.fromEntries(
    [...new Set(parameters.keys())].map((key) =>
      readParameter(key, parameters.getAll(key).join(',').trim()),
    ),
  );
  const query: Query = { to: 'jsonl', ...given, keepsShape: given.to === undefined };
  await checkJob(query);
  return query;
}
