import { SemroleError } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { SentenceRecord } from '../sentence.js';
import { isObject } from './fields.js';
import { fitsDepth } from './nesting.js';
import { parseRecord } from './parse.js';

/** The most of a malformed record that is still well formed, so that its error can be traced. */
export function salvageRecord(value: unknown): SentenceRecord {
  if (!isObject(value)) return { text: '' };
  const shallow = Object.entries(value).filter(([, field]) =>
    fitsDepth(field, LIMITS.recordDepth - 1),
  );
  const fields = { ...Object.fromEntries(shallow), predicates: null, propositions: null };
  const { tokens } = fields as { tokens?: unknown };
  const words = Array.isArray(tokens)
    ? tokens.map((token: { text?: unknown } | null) => token?.text ?? token)
    : null;
  const fallbacks = [{}, { tokens: words }, { tokens: words, text: null }, { tokens: null }];
  for (const fallback of fallbacks.flatMap((each) => [each, { ...each, sourceContext: null }])) {
    try {
      return parseRecord<unknown>({ ...fields, ...fallback });
    } catch (error) {
      if (!(error instanceof SemroleError)) throw error;
    }
  }
  return parseRecord<unknown>({ ...fields, tokens: null, text: '', sourceContext: null });
}
