import {
  parseRecord,
  salvageRecord,
  SemroleError,
  type LocatedRecord,
  type SentenceRecord,
} from '@semrole/core';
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

export function jsonlParser({ file }: ParseOptions): RecordParser {
  function push(line: Line): LocatedRecord[] {
    if (isBlank(line)) return [];
    let value: unknown;
    const build = (): SentenceRecord => parseRecord((value = parseJson(line)));
    return [attempt({ file, line: line.number }, build, () => salvageRecord(value))];
  }
  return { push, end: () => [] };
}
