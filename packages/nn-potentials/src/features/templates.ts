import { hashText } from '@semrole/core';

/** Raised whenever a feature's name or meaning changes, since stored weights depend on both. */
export const FEATURE_VERSION = 1;

/** `paper` is Table 1 of FitzGerald et al. (2015); `extended` is ours. */
export type FeatureSet = 'paper' | 'extended';

/** A seed for each kind of feature, so that equal values of different kinds have different keys. */
export function templates<const Name extends string>(...names: Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name) => [name, hashText(name)])) as Record<Name, number>;
}

/** The features whose value is a lower-case word. Their rows start from pretrained vectors. */
export const WORD = templates(
  'firstWord',
  'lastWord',
  'headWord',
  'spanWord',
  'leftWord',
  'rightWord',
  'predicateLemma',
  'predicateChildWord',
  'ancestorLemma',
  'governorLemma',
  'objectLemma',
);

/** 0 to 4 as they are, then ever wider steps; the sign is kept. */
export function bucket(count: number): number {
  const size = Math.abs(count);
  return Math.sign(count) * (size < 5 ? size : Math.min(9, Math.floor(2 * Math.log2(size)) + 1));
}

/** Log-odds in whole steps from -5 to 5. */
export function oddsBucket(probability: number): number {
  const odds = Math.log(probability / Math.max(1 - probability, 1e-9));
  return Math.max(-5, Math.min(5, Math.round(odds)));
}
