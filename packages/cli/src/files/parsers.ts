import { isTokenised, SemroleError, type Sentence, type SentenceRecord } from '@semrole/core';
import { hasMarks } from '@semrole/corpus-readers';
import { bundledPath, englishModelPath } from '@semrole/model-en';
import { needsParser, type Layer } from '@semrole/pipeline';
import { readModel, readParser } from '@semrole/pipeline/node';
import type { Parser } from '@semrole/syntax';
import { trainingLanguage } from '@semrole/training';
import { note, warn } from '../terminal/messages.js';

export interface ParserOptions {
  syntax?: string;
  language?: string;
  predict?: readonly Layer[];
}

export function parserNamed(name: string): Parser | undefined {
  const model = bundledPath(name);
  return model ? readModel(model).parser : readParser(name);
}

/** The tag that training assumes, with a warning if the user should have named it. */
export function announcedLanguage(
  sentences: readonly Sentence[],
  given: { language?: string; parser?: Parser },
): string {
  const tag = trainingLanguage(sentences, given);
  const isUnnamed = given.language === undefined && (tag === 'en' || tag === 'und');
  if (isUnnamed && trainingLanguage(sentences) !== 'en') {
    warn('the text does not look like English; name its language with --language');
  }
  return tag;
}

/**
 * The parser of --syntax, or else the bundled model's; none if every record has what it needs. No
 * bundled parser stands in for another language, so that language's model always keeps the given one.
 */
export function parserFor(
  records: readonly SentenceRecord[],
  { syntax, language, predict = [] }: ParserOptions,
): Parser | undefined {
  const sentences = records.filter(isTokenised);
  const given = syntax === undefined ? undefined : parserNamed(syntax);
  const isNeeded =
    predict.includes('trees') || sentences.some(needsParser) || records.some(hasMarks);
  const tag = announcedLanguage(sentences, { language, parser: given });
  if (tag !== 'en') {
    if (given || !isNeeded) return given;
    throw new SemroleError(
      'MISSING_LAYER',
      'the sentences need a parser, and the bundled one is for English',
      'train one with train-syntax --language, and give it with --syntax',
    );
  }
  if (!isNeeded) {
    if (given) warn('--syntax is not used, as every sentence has a tree; see --predict trees');
    return undefined;
  }
  if (given) return given;
  note('Trees come from the bundled English parser.');
  return readModel(englishModelPath()).parser;
}
