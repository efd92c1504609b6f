import { ERROR_CODES } from '../errors.js';
import type { RecordError, SentenceRecord } from '../sentence.js';

/** The fields of a record that semrole reads or writes. */
const RECORD_FIELDS = new Set([
  'id',
  'file',
  'line',
  'text',
  'offset',
  'sourceMap',
  'sourceContext',
  'tokens',
  'propositions',
]);

/** Why the record could not be read or labelled. An `error` of the user's own is no failure. */
export function failureOf({ error }: SentenceRecord): RecordError | undefined {
  const { code, message } = (error ?? {}) as Partial<RecordError>;
  return code && ERROR_CODES.includes(code) && typeof message === 'string' ? error : undefined;
}

/** The fields that only pass through, in their order. `id`, `file` and `line` are not among them. */
export function ownFields(record: SentenceRecord): Record<string, unknown> {
  const isOwn = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && (name === 'error' ? !failureOf(record) : !RECORD_FIELDS.has(name));
  return Object.fromEntries(Object.entries(record).filter(isOwn));
}
