import { SemroleError, type Language } from '@semrole/core';
import { english } from '@semrole/lang-en';

const LANGUAGES = [english];

export function languageOf(tag: string = english.tag): Language {
  const language = LANGUAGES.find((each) => each.tag === tag);
  if (language) return language;
  const problem = `the model is for the language "${tag}", which this semrole does not know`;
  throw new SemroleError('MODEL_VERSION', problem, 'upgrade semrole');
}
