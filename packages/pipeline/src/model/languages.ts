import { SemroleError, unnestTensors, type Language, type Tensors } from '@semrole/core';
import { english } from '@semrole/lang-en';
import { isSameLanguage, LearntLanguage, type Parser } from '@semrole/syntax';
import { unpacking } from './unpacking.js';

/** The language that was learnt in training: the model's own if it has no parser, else its parser's. */
export function learntLanguage(tensors: Tensors): Language | undefined {
  const stored = unnestTensors('language', tensors) ?? unnestTensors('parser.language', tensors);
  return stored && unpacking('language', () => LearntLanguage.fromTensors(stored));
}

/** The language of a model with these tensors: a learnt one, or one with rules of its own. */
export function languageOf(tensors: Tensors, tag: string = english.tag): Language {
  const language = learntLanguage(tensors) ?? (tag === english.tag ? english : undefined);
  if (language) return language;
  const problem = `the model is for the language "${tag}", which this semrole does not know`;
  throw new SemroleError('MODEL_VERSION', problem, 'upgrade semrole');
}

export function checkParserLanguage({ language }: Parser, tag: string): void {
  if (isSameLanguage(language.tag, tag)) return;
  throw new SemroleError(
    'MODEL_MISMATCH',
    `the parser is for the language "${language.tag}", and the model for "${tag}"`,
    'give a `parser` that train-syntax trained for that language',
  );
}
