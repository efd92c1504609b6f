import { parseRecord, SemroleError, type LocatedRecord, type SentenceRecord } from '@semrole/core';
import { defined } from './fields.js';
import type { ParseOptions, RecordParser } from './formats.js';
import { isBlank, type Line } from './lines.js';
import { attempt } from './located.js';

function parseJson({ text, fault }: Line): unknown {
  if (fault) throw fault;
  try {
    return JSON.parse(text);
  } catch {
    throw new SemroleError(
      'BAD_RECORD',
      /^\s*\[/.test(text) ? 'the line opens a JSON array' : 'the line is not valid JSON',
      'write one whole JSON object on each line',
    );
  }
}

/** The most of a malformed record that is still well formed. */
function salvage(value: unknown): SentenceRecord {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return { text: '' };
  const fields = value as Record<string, unknown>;
  const words = Array.isArray(fields.tokens)
    ? fields.tokens.map((token: { text?: unknown } | null) => token?.text ?? token)
    : undefined;
  const unlabelled = { ...fields, predicates: undefined, propositions: undefined };
  const fallbacks = [
    {},
    { tokens: words },
    { tokens: words, text: undefined },
    { tokens: undefined },
  ];
  for (const fallback of fallbacks) {
    try {
      return parseRecord(defined({ ...unlabelled, ...fallback }));
    } catch (error) {
      if (!(error instanceof SemroleError)) throw error;
    }
  }
  return defined({ ...unlabelled, tokens: undefined, text: '' });
}

export function jsonlParser({ file }: ParseOptions): RecordParser {
  function push(line: Line): LocatedRecord[] {
    if (isBlank(line)) return [];
    let value: unknown;
    const build = (): SentenceRecord => parseRecord((value = parseJson(line)));
    return [attempt({ file, line: line.number }, build, () => salvage(value))];
  }
  return { push, end: () => [] };
}
