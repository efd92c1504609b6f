import { isTokenised, type SentenceRecord } from '@semrole/core';
import { ENGLISH_MODEL_PATH } from '@semrole/model-en';
import { needsParser, type Layer } from '@semrole/pipeline';
import { readModel, readParser } from '@semrole/pipeline/node';
import type { Parser } from '@semrole/syntax';
import { bundledPath } from '../model-options.js';
import { note, warn } from '../terminal/messages.js';

export interface ParserOptions {
  syntax?: string;
  predict?: readonly Layer[];
}

function parserNamed(name: string): Parser | undefined {
  const model = bundledPath(name);
  return model ? readModel(model).parser : readParser(name);
}

/** The parser of --syntax, or else the bundled model's; none if every record has what it needs. */
export function parserFor(
  records: readonly SentenceRecord[],
  { syntax, predict = [] }: ParserOptions,
): Parser | undefined {
  const given = syntax === undefined ? undefined : parserNamed(syntax);
  if (!predict.includes('trees') && !records.filter(isTokenised).some(needsParser)) {
    if (given) warn('--syntax is not used, as every sentence has a tree; see --predict trees');
    return undefined;
  }
  if (given) return given;
  note('Trees come from the bundled English parser.');
  return readModel(ENGLISH_MODEL_PATH).parser;
}
