import type { Proposition } from '@semrole/core';
import { englishGrammar, type Grammar, type Stance, type Words } from '@semrole/lang-en';

/** Roles alone cannot tell a fact from a plan or a rumour, so `factuality` stays unknown. */
function stanceOf({ tokens }: Words, { arguments: roles = [] }: Proposition): Stance {
  const modal = roles.find(({ role }) => role === 'ARGM-MOD')?.span[0];
  return {
    negated: roles.some(({ role }) => role === 'ARGM-NEG'),
    modal: modal === undefined ? undefined : (tokens[modal].lemma ?? tokens[modal].text),
  };
}

/** For a language without rules of its own: only what the roles and a universal tree say. */
const universalGrammar: Grammar = {
  read: (words, propositions) =>
    propositions.map((proposition, index) => ({
      index,
      proposition,
      isRow: Boolean(proposition.arguments?.length),
      isMain: words.tokens[proposition.predicate.token].head === null,
      stance: () => stanceOf(words, proposition),
    })),
  markerOf({ tokens, tree }, [start, end]) {
    // Tokens that touch may be one word, as German "zum" is.
    if (!tree || end - start < 2 || tokens[start].end === tokens[start + 1].start) return undefined;
    const isOfHead = tree.heads[start] === tree.spanHead([start, end]);
    return tree.relations[start] === 'case' && isOfHead ? [start, start + 1] : undefined;
  },
  isRelativePronoun: () => false,
  dateOf: (phrase) => /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d)?/.exec(phrase)?.[0].replace(' ', 'T'),
};

export function grammarOf(language: string = 'en'): Grammar {
  return /^en(?:$|[-_])/i.test(language) ? englishGrammar : universalGrammar;
}
