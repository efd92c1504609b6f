import { createHash } from 'node:crypto';
import { FEATURE_VERSION } from '@semrole/nn-potentials';

/** Raise it when the same job would give another result, so that old results are not reused. */
const JOB_VERSION = 1;
const DIGITS = 12;

/** Makes the order of keys, and the place where data lies, count for nothing. */
function canonical(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if ('digest' in value) return value.digest;
  const entries = Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1));
  return Object.fromEntries(entries);
}

/** A name that is the same exactly when `causes`, all that decides a result, are the same. */
export function identify(kind: string, ...causes: unknown[]): string {
  const json = JSON.stringify([JOB_VERSION, FEATURE_VERSION, causes], canonical);
  return `${kind}-${createHash('sha256').update(json).digest('hex').slice(0, DIGITS)}`;
}
