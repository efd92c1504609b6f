import { SemroleError } from '@semrole/core';
import type { LabelOptions, Layer } from '@semrole/pipeline';

type Reader = (value: string, name: string) => LabelOptions;

function badValue(name: string, value: string, remedy: string): SemroleError {
  return new SemroleError('BAD_OPTION', `${name} is "${value}"`, remedy);
}

function flag(value: string, name: string): boolean {
  if (['', 'true', '1'].includes(value)) return true;
  if (['false', '0'].includes(value)) return false;
  throw badValue(name, value, 'give true or false');
}

function count(value: string, name: string): number {
  if (/^\d+$/.test(value)) return Number(value);
  throw badValue(name, value, 'give a whole number');
}

/** Named as the flags of `semrole label`. The labeller itself checks ranges, schemes and layers. */
const READERS: Record<string, Reader> = {
  split: (value, name) => ({ split: flag(value, name) }),
  scheme: (value) => ({ scheme: value as LabelOptions['scheme'] }),
  'k-best': (value, name) => ({ kBest: count(value, name) }),
  auxiliaries: (value, name) => ({ auxiliaries: flag(value, name) }),
  'verbs-only': (value, name) => ({ verbsOnly: flag(value, name) }),
  'max-tokens': (value, name) => ({ maxTokens: count(value, name) }),
  predict: (value) => ({ predict: value.split(/\s*,\s*/) as Layer[] }),
};

/** `k-best`, `k_best` and `kBest` are one name. */
function plain(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, '');
}

/** The label options that a query asks for. It may lower the server's `mostTokens`, not raise it. */
export function readQuery(query: URLSearchParams, mostTokens: number): LabelOptions {
  const names = Object.keys(READERS);
  const options: LabelOptions = {};
  for (const key of query.keys()) {
    const name = names.find((known) => plain(known) === plain(key));
    if (name === undefined) {
      throw new SemroleError('BAD_OPTION', `"${key}" is no parameter`, `use ${names.join(', ')}`);
    }
    // Clients write a list by repeating its name.
    const value = query.getAll(key).join(',').trim().toLowerCase();
    Object.assign(options, READERS[name](value, name));
  }
  const { maxTokens = mostTokens } = options;
  if (maxTokens <= mostTokens) return { ...options, maxTokens };
  throw new SemroleError(
    'BAD_OPTION',
    `max-tokens is ${maxTokens}, over this server's limit of ${mostTokens}`,
    'start the server with a higher --max-tokens',
  );
}
