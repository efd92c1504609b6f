import { nestTensors, type Language, type Sentence, type Tensors } from '@semrole/core';
import { english } from '@semrole/lang-en';
import { checkParserLanguage } from '@semrole/pipeline/internal';
import { canonicalTag, isSameLanguage, LearntLanguage } from '@semrole/syntax';
import type { TrainingResources } from './options.js';

/** Common in every kind of English, and rare in other languages. */
const ENGLISH_WORDS = new Set(
  'the and of that with you this it from have are be not they she his what which would'.split(' '),
);
/** English prose has about a sixth. Text with few distinct words may be commands or a toy. */
const LEAST_ENGLISH_SHARE = 0.03;
const EVIDENT_VOCABULARY = 300;

function isEvidentlyForeign(sentences: readonly Sentence[]): boolean {
  const words = sentences
    .flatMap(({ tokens }) => tokens.map(({ text }) => text.toLowerCase()))
    .filter((word) => /^\p{L}/u.test(word));
  const shareOf = (test: (word: string) => boolean): number =>
    words.filter(test).length / words.length;
  if (shareOf((word) => /^\p{sc=Latin}/u.test(word)) < 0.5) return true;
  const isRarelyEnglish = shareOf((word) => ENGLISH_WORDS.has(word)) < LEAST_ENGLISH_SHARE;
  return isRarelyEnglish && new Set(words).size >= EVIDENT_VOCABULARY;
}

/**
 * The tag of the language that training assumes: the given one, or the parser's, or else `en`. Text
 * that is evidently not English gets `und`, for undetermined, so that no English rule touches it.
 */
export function trainingLanguage(
  sentences: readonly Sentence[],
  { language, parser }: Pick<TrainingResources, 'language' | 'parser'> = {},
): string {
  if (language === undefined) {
    return parser?.language.tag ?? (isEvidentlyForeign(sentences) ? 'und' : english.tag);
  }
  const tag = isSameLanguage(language, english.tag) ? english.tag : canonicalTag(language);
  if (parser) checkParserLanguage(parser, tag);
  return tag;
}

/** The language of a new model, with what the model must store of it beside its parser. */
export function prepareLanguage(
  sentences: readonly Sentence[],
  resources: TrainingResources,
): { language: Language; tensors: Tensors } {
  const tag = trainingLanguage(sentences, resources);
  if (tag === english.tag) return { language: english, tensors: {} };
  if (resources.parser) return { language: resources.parser.language, tensors: {} };
  const language = LearntLanguage.train(tag, sentences);
  return { language, tensors: nestTensors('language', language.toTensors()) };
}
