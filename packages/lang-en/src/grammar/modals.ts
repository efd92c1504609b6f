import type { Proposition } from '@semrole/core';
import { wordSet } from '../word-set.js';
import {
  clauseHeads,
  dependents,
  treeShowsAuxiliaries,
  verbGroup,
  verbLeanedOn,
  wordAt,
  type Words,
} from './words.js';

const MODALS = wordSet('can could may might must ought shall should will would');

/** What is left of "won't" and "I'll", and the verbs that PropBank counts as modals before "to". */
const FULL_FORMS = new Map(
  Object.entries({
    ca: 'can',
    sha: 'shall',
    wo: 'will',
    "'ll": 'will',
    ll: 'will',
    "'d": 'would',
    d: 'would',
    going: 'going to',
    gon: 'going to',
    got: 'have to',
    had: 'have to',
    has: 'have to',
    have: 'have to',
    used: 'used to',
  }),
);

function fullForm(words: Words, index: number): string {
  const word = wordAt(words, index).replace(/(?<=.)(?:n't|not)$/, '');
  if (/^(?:'d|had)$/.test(word) && wordAt(words, index + 1) === 'better') return 'had better';
  return FULL_FORMS.get(word) ?? word;
}

/** The modal that a word is, with no tag to tell: "will" for the "wo" of "won't". */
export function spelledOutModal(word: string): string | undefined {
  const full = FULL_FORMS.get(word) ?? word.replace(/not$/, '');
  return MODALS.has(full) ? full : undefined;
}

/** The "'d" of "she'd gone" is "had", and "May" is also a month: a tag tells, if there is one. */
function isModal(words: Words, index: number): boolean {
  const { xpos } = words.tokens[index] ?? {};
  if (xpos === 'MD') return true;
  const mayBeOther = xpos !== undefined && /^(?:'?d|ca|wo)$/.test(wordAt(words, index));
  return !mayBeOther && !xpos?.startsWith('N') && MODALS.has(fullForm(words, index));
}

function auxiliariesOf(words: Words, verb: number): number[] {
  if (!treeShowsAuxiliaries(words, verb)) return verbGroup(words, verb);
  return dependents(words, verbLeanedOn(words, verb) ?? verb, /^aux/);
}

/** The event's modal verb, spelt out. */
export function modalOf(words: Words, proposition: Proposition): string | undefined {
  const labelled = proposition.arguments?.find(({ role }) => role === 'ARGM-MOD')?.span[0];
  const modal =
    labelled ??
    clauseHeads(words, proposition)
      .flatMap((head) => auxiliariesOf(words, head))
      .find((index) => index !== proposition.predicate.token && isModal(words, index));
  return modal === undefined ? undefined : fullForm(words, modal);
}
