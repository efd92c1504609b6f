import { englishGrammar, type Grammar } from '@semrole/lang-en';

/** For a language without rules of its own: only what the roles and a universal tree say. */
const universalGrammar: Grammar = {
  isNegated: (_, { arguments: roles = [] }) => roles.some(({ role }) => role === 'ARGM-NEG'),
  modalOf({ tokens }, { arguments: roles = [] }) {
    const modal = roles.find(({ role }) => role === 'ARGM-MOD');
    return modal && (tokens[modal.span[0]].lemma ?? tokens[modal.span[0]].text);
  },
  markerOf({ tokens, tree }, [start, end]) {
    // Tokens that touch may be one word, as German "zum" is.
    if (!tree || end - start < 2 || tokens[start].end === tokens[start + 1].start) return undefined;
    const isOfHead = tree.heads[start] === tree.spanHead([start, end]);
    return tree.relations[start] === 'case' && isOfHead ? [start, start + 1] : undefined;
  },
  isRelativePronoun: () => false,
};

export function grammarOf(language: string = 'en'): Grammar {
  return /^en(?:$|[-_])/i.test(language) ? englishGrammar : universalGrammar;
}
