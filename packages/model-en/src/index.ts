import { fileURLToPath } from 'node:url';
import { Labeller } from '@semrole/pipeline/inference';
import { readModel } from '@semrole/pipeline/node';
import type { EnglishOptions } from './browser.js';

export type { EnglishOptions };

export const ENGLISH_MODEL_PATH = fileURLToPath(
  new URL('../model/english.safetensors', import.meta.url),
);

/** A labeller with the bundled English model. Load it once, and keep it. */
export async function loadEnglish(options: EnglishOptions = {}): Promise<Labeller> {
  return new Labeller(readModel(ENGLISH_MODEL_PATH), options);
}
