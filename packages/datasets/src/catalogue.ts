import { SemroleError } from '@semrole/core';
import type { Dataset } from './dataset.js';
import { gap, gum, litbank } from './datasets/coreference.js';
import { ewt } from './datasets/ewt.js';
import { framenet15, framenet17 } from './datasets/framenet.js';
import { propbankFrames, propbankFrames34 } from './datasets/propbank-frames.js';
import { upEnglish } from './datasets/up-english.js';
import { clusters, vectors } from './datasets/words.js';

export const CATALOGUE: readonly Dataset[] = [
  ewt,
  upEnglish,
  propbankFrames,
  propbankFrames34,
  framenet15,
  framenet17,
  vectors,
  clusters,
  gum,
  litbank,
  gap,
];

export function findDataset(name: string): Dataset | undefined {
  return CATALOGUE.find(({ info }) => info.name === name.toLowerCase());
}

export function requireDataset(name: string): Dataset {
  const dataset = findDataset(name);
  if (dataset) return dataset;
  const names = CATALOGUE.map(({ info }) => info.name).join(', ');
  throw new SemroleError('BAD_OPTION', `there is no dataset "${name}"`, `use one of ${names}`);
}
