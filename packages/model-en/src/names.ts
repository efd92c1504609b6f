import { SemroleError } from '@semrole/pipeline/inference';

/** `english` is the more accurate, and `english-fast` the smaller and faster. */
export const ENGLISH_MODELS = ['english', 'english-fast'] as const;

export type EnglishModel = (typeof ENGLISH_MODELS)[number];

export function isEnglishModel(name: string): name is EnglishModel {
  return ENGLISH_MODELS.includes(name as EnglishModel);
}

/** Each address is spelt out, so that a bundler can carry the files along. */
export function modelUrl(model: EnglishModel = 'english'): URL {
  if (model === 'english') return new URL('../model/english.safetensors', import.meta.url);
  if (model === 'english-fast')
    return new URL('../model/english-fast.safetensors', import.meta.url);
  const remedy = `use ${ENGLISH_MODELS.join(' or ')}`;
  throw new SemroleError('BAD_OPTION', `there is no bundled model "${model}"`, remedy);
}
