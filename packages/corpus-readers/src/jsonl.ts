import { parseJson, SemroleError, type LocatedRecord } from '@semrole/core';
import { plainName } from './file-names.js';
import type { ParseOptions, RecordParser } from './formats.js';
import { foreignFormatOf } from './interop/index.js';
import { recordsOf } from './json-records.js';
import { END_OF_ARRAY, JsonScanner, type JsonText } from './json-scanner.js';
import { isBlank, type Line } from './lines.js';
import { failed } from './located.js';

const INVALID_LINE = new SemroleError(
  'BAD_RECORD',
  'the line is not valid JSON',
  'write one whole JSON object on each line',
);
const INVALID_VALUE = new SemroleError(
  'BAD_RECORD',
  'the value that starts here is not valid JSON',
  'check its quotes, commas and brackets',
);

/** Hands the value to `read`, if it is one. */
function parsed(
  { text, number, fault }: JsonText,
  invalid: SemroleError,
  file: string | undefined,
  read: (value: unknown) => LocatedRecord[],
): LocatedRecord[] {
  let value: unknown;
  try {
    if (fault) throw fault;
    value = parseJson(text);
  } catch {
    return [failed({ text: '' }, fault ?? invalid, { file, line: number })];
  }
  return read(value);
}

function lineParser(options: ParseOptions): RecordParser {
  const { file } = options;
  function push(line: Line): LocatedRecord[] {
    if (isBlank(line)) return [];
    const location = { file, line: line.number };
    return parsed(line, INVALID_LINE, file, (value) => recordsOf(value, location, options));
  }
  return { push, end: () => [] };
}

/** An array of records or of texts, or objects that take several lines each. */
function spreadParser(options: ParseOptions): RecordParser {
  const { file } = options;
  const scanner = new JsonScanner();
  /** Stanza's words or sentences, which mean nothing apart from their array. */
  let gathered: { values: unknown[]; line: number } | undefined;

  function read(found: JsonText | typeof END_OF_ARRAY): LocatedRecord[] {
    if (found === END_OF_ARRAY) {
      const whole = gathered;
      gathered = undefined;
      return whole ? recordsOf(whole.values, { file, line: whole.line }, options) : [];
    }
    const line = found.number;
    return parsed(found, INVALID_VALUE, file, (value) => {
      if (foreignFormatOf([value]) === 'stanza') gathered ??= { values: [], line };
      if (gathered?.values.push(value)) return [];
      const input = typeof value === 'string' ? { text: value } : value;
      return recordsOf(input, { file, line }, options);
    });
  }

  return {
    push: (line) => [...scanner.push(line)].flatMap(read),
    end: () => [...scanner.end()].flatMap(read),
  };
}

/** In a file that is named JSON Lines, a line of strings is more likely tokens than texts. */
function isSpread({ text }: Line, file = ''): boolean {
  const holdsTexts = /^\s*\[\s*"/.test(text) && !/\.(jsonl|ndjson)$/.test(plainName(file));
  return holdsTexts || /^\s*\[\s*[{[\]]/.test(text) || /^[[{,]$/.test(text.trimEnd().slice(-1));
}

/** JSON Lines, unless the first line opens an array or a pretty-printed object. */
export function jsonlParser(options: ParseOptions): RecordParser {
  let parser: RecordParser | undefined;
  return {
    mayBeArray: true,
    push(line) {
      if (isBlank(line) && !parser) return [];
      parser ??= (isSpread(line, options.file) ? spreadParser : lineParser)(options);
      return parser.push(line);
    },
    end: () => parser?.end() ?? [],
  };
}
