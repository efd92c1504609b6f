import { fileURLToPath } from 'node:url';
import { Labeller } from '@semrole/pipeline/inference';
import { readModel } from '@semrole/pipeline/node';
import type { EnglishOptions } from './browser.js';
import { modelUrl, type EnglishModel } from './names.js';

export { ENGLISH_MODELS, isEnglishModel } from './names.js';
export type { EnglishModel, EnglishOptions };

export function englishModelPath(model?: EnglishModel): string {
  return fileURLToPath(modelUrl(model));
}

export const ENGLISH_MODEL_PATH = englishModelPath();

/** A labeller with a bundled English model. Load it once, and keep it. */
export async function loadEnglish({ model, ...options }: EnglishOptions = {}): Promise<Labeller> {
  return new Labeller(readModel(englishModelPath(model)), options);
}
