import { OFFSET_UNITS, SemroleError } from '@semrole/core';
import { checkEventOptions } from '@semrole/events';
import type { Layer } from '@semrole/pipeline/inference';
import type { Job } from '../../labelling.js';
import { checkWriting, filtersOf, OUTPUT_FORMATS, ROW_KINDS } from '../../output/formats.js';

export interface Query extends Job {
  /** No format was named, so the answer has the shape of the request. */
  keepsShape: boolean;
}

type Reader = (value: string, name: string) => Partial<Query>;

function badValue(name: string, value: string, remedy: string): SemroleError {
  return new SemroleError('BAD_OPTION', `${name} is "${value}"`, remedy);
}

function flag(value: string, name: string): boolean {
  if (/^(true|1|)$/i.test(value)) return true;
  if (/^(false|0)$/i.test(value)) return false;
  throw badValue(name, value, 'give true or false');
}

function count(value: string, name: string): number {
  if (/^\d+$/.test(value)) return Number(value);
  throw badValue(name, value, 'give a whole number');
}

function share(value: string, name: string): number {
  if (value !== '' && Number(value) >= 0 && Number(value) <= 1) return Number(value);
  throw badValue(name, value, 'give a number from 0 to 1');
}

function oneOf<Choice>(choices: readonly Choice[], value: string, name: string): Choice {
  const found = choices.find((choice) => choice === value.toLowerCase());
  if (found !== undefined) return found;
  throw badValue(name, value, `use one of ${choices.join(', ')}`);
}

function list(value: string): string[] {
  return value.split(',').map((item) => item.trim());
}

/** Named as the flags of `semrole label`. The labeller itself checks ranges, schemes and layers. */
const READERS: Record<string, Reader> = {
  split: (value, name) => ({ split: flag(value, name) }),
  scheme: (value) => ({ scheme: value.toLowerCase() as Job['scheme'] }),
  'task-name': (value) => ({ taskName: value }),
  'k-best': (value, name) => ({ kBest: count(value, name) }),
  auxiliaries: (value, name) => ({ auxiliaries: flag(value, name) }),
  'verbs-only': (value, name) => ({ verbsOnly: flag(value, name) }),
  'max-tokens': (value, name) => ({ maxTokens: count(value, name) }),
  predict: (value) => ({ predict: list(value.toLowerCase()) as Layer[] }),
  to: (value, name) => ({ to: oneOf(OUTPUT_FORMATS, value, name), keepsShape: false }),
  offsets: (value, name) => ({ offsets: oneOf(OFFSET_UNITS, value, name) }),
  rows: (value, name) => ({ rows: oneOf(ROW_KINDS, value, name) }),
  lemma: (value) => ({ lemma: list(value) }),
  frame: (value) => ({ frame: list(value) }),
  upos: (value) => ({ upos: list(value) }),
  'min-confidence': (value, name) => ({ minConfidence: share(value, name) }),
  'keep-empty': (value, name) => ({ keepEmpty: flag(value, name) || undefined }),
};

/** `k-best`, `k_best` and `kBest` are one name. */
function plain(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, '');
}

/** What a query asks for. It may lower the server's `mostTokens`, not raise it. */
export function readQuery(parameters: URLSearchParams, mostTokens: number): Query {
  const names = Object.keys(READERS);
  const query: Query = { to: 'jsonl', keepsShape: true };
  for (const key of new Set(parameters.keys())) {
    const name = names.find((known) => plain(known) === plain(key));
    if (name === undefined) {
      throw new SemroleError('BAD_OPTION', `"${key}" is no parameter`, `use ${names.join(', ')}`);
    }
    // Clients write a list by repeating its name.
    Object.assign(query, READERS[name](parameters.getAll(key).join(',').trim(), name));
  }
  checkWriting(query);
  checkEventOptions(filtersOf(query));
  const { maxTokens = mostTokens } = query;
  if (maxTokens <= mostTokens) return { ...query, maxTokens };
  throw new SemroleError(
    'BAD_OPTION',
    `max-tokens is ${maxTokens}, over this server's limit of ${mostTokens}`,
    'start the server with a higher --max-tokens',
  );
}
