import { SemroleError } from '@semrole/pipeline';

/** `english` is the more accurate, and `english-fast` the smaller and faster. */
export const ENGLISH_MODELS = ['english', 'english-fast'] as const;

/** One of {@link ENGLISH_MODELS}. */
export type EnglishModel = (typeof ENGLISH_MODELS)[number];

/** Whether a name is that of a bundled model. */
export function isEnglishModel(name: string): name is EnglishModel {
  return ENGLISH_MODELS.includes(name as EnglishModel);
}

export function checkedName(model: EnglishModel = 'english'): EnglishModel {
  if (isEnglishModel(model)) return model;
  const remedy = `use ${ENGLISH_MODELS.join(' or ')}`;
  throw new SemroleError('BAD_OPTION', `there is no bundled model "${model}"`, remedy);
}
