import type { Span } from '@semrole/core';
import type { ParsedWords, Words } from '../grammar/words.js';
import { namesByTree, type Name } from './names.js';
import { namesWithoutTree } from './without-tree.js';

export { memberHeads, nameAt, namesAt, type Name } from './names.js';
export { pronounAt, type Pronoun } from './pronouns.js';
export {
  BODIES,
  COLLECTIVES,
  genderOfWord,
  LEGAL_FORMS,
  listed,
  PLACES,
  SAYING,
  TITLES,
  WEATHER,
  type Gender,
} from './word-lists.js';

/** The names in a phrase: two for "A and B", and none for a clause. */
export function namesIn(words: Words, phrase: Span): Name[] {
  const { tokens, tree } = words;
  // The rules know the relations and tags of Universal Dependencies, not CoNLL-2009's "SBJ".
  const isUniversal = tree && tokens[phrase[0]].upos && /^[a-z]/.test(tree.relations[phrase[0]]);
  return isUniversal ? namesByTree(words as ParsedWords, phrase) : namesWithoutTree(words, phrase);
}
