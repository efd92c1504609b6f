import type { Language, Proposition, Sentence, Token } from '@semrole/core';
import { english } from '@semrole/lang-en';

/** Whether the proposition is an auxiliary's, with no argument of its own. A copula's is not. */
export function isAuxiliary(
  sentence: Sentence,
  proposition: Proposition,
  { auxiliaryFrames }: Language = english,
): boolean {
  const { scheme, frame = '', predicate, arguments: roles = [] } = proposition;
  if (scheme === 'framenet' || roles.length > 0) return false;
  return auxiliaryFrames.has(frame) || /^aux/i.test(sentence.tokens[predicate.token].deprel ?? '');
}

/** Whether the token is tagged as a verb, auxiliaries and copulas included. */
export function isVerbal({ upos, xpos = '' }: Token): boolean {
  return upos === undefined ? /^(?:V|AUX|MD)/.test(xpos) : upos === 'VERB' || upos === 'AUX';
}
