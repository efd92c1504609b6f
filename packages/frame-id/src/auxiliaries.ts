import type { Proposition, Sentence, Token } from '@semrole/core';

/** PropBank's senses for "is going", "has gone", "did go", "got sent", "has to", "going to", "used to". */
const AUXILIARY_FRAMES = new Set([
  'be.03',
  'have.01',
  'do.01',
  'get.03',
  'have.02',
  'go.04',
  'use.03',
]);

/** Whether the proposition is an auxiliary's, with no argument of its own. A copula's is not. */
export function isAuxiliary(sentence: Sentence, proposition: Proposition): boolean {
  const { scheme, frame = '', predicate, arguments: roles = [] } = proposition;
  if (scheme === 'framenet' || roles.length > 0) return false;
  return AUXILIARY_FRAMES.has(frame) || /^aux/i.test(sentence.tokens[predicate.token].deprel ?? '');
}

/** Whether the token is tagged as a verb, auxiliaries and copulas included. */
export function isVerbal({ upos, xpos = '' }: Token): boolean {
  return upos === undefined ? /^(?:V|AUX|MD)/.test(xpos) : upos === 'VERB' || upos === 'AUX';
}
