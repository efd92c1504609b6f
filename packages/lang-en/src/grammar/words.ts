import {
  NO_HEAD,
  type DependencyTree,
  type Proposition,
  type Span,
  type Token,
} from '@semrole/core';
import { standardSpelling } from '../spelling.js';
import { wordSet } from '../word-set.js';

/** A sentence's tokens, and its tree if it has one. */
export interface Words {
  tokens: readonly Token[];
  tree?: DependencyTree;
  /** What {@link wordAt} gives for each token, if that has been worked out. */
  spelt?: readonly string[];
}

export type ParsedWords = Words & { tree: DependencyTree };

export const PREPOSITIONS = wordSet(`
  aboard about above across after against along alongside amid among amongst around as at atop before
  behind below beneath beside between beyond by despite during for from in inside into like near of
  off on onto outside over per since through throughout till to toward towards under underneath until
  upon via with within without`);

export const AUXILIARIES = wordSet(`
  am are be been being is was were 'm 're 's has have had having 've do does did get gets got ai
  can ca cannot could may might must ought shall sha should will wo would 'll 'd`);

const ADVERB =
  /^(?:not|n'?t|never|no|nor|neither|without|longer|also|always|even|ever|just|still|then|yet|.+ly)$/;

const LONGEST_IDIOM = 5;

function spell({ text }: Token): string {
  return standardSpelling(text).toLowerCase();
}

/** For rules that will look at each word many times. */
export function wordsOf<Tree extends DependencyTree | undefined>(
  tokens: readonly Token[],
  tree: Tree,
): Words & { tree: Tree } {
  return { tokens, tree, spelt: tokens.map(spell) };
}

/** In lower case and standard spelling; empty outside the sentence. */
export function wordAt({ tokens, spelt }: Words, index: number): string {
  if (!(index >= 0 && index < tokens.length)) return '';
  return spelt ? spelt[index] : spell(tokens[index]);
}

/** A phrase's first words, enough to hold any idiom, with a space between each two. */
export function opening(words: Words, span: Span): string {
  const end = Math.min(span[1], span[0] + LONGEST_IDIOM);
  let text = end > span[0] ? wordAt(words, span[0]) : '';
  for (let index = span[0] + 1; index < end; index++) text += ` ${wordAt(words, index)}`;
  return text;
}

/** Whether any word of the sentence is one of these. It lets a rule leave most sentences at once. */
export function hasAny(words: Words, wanted: ReadonlySet<string>): boolean {
  return words.tokens.some((_, index) => wanted.has(wordAt(words, index)));
}

export function dependents({ tree }: Words, head: number, relation: RegExp): number[] {
  const found: number[] = [];
  if (tree)
    for (const child of tree.children[head])
      if (relation.test(tree.relations[child])) found.push(child);
  return found;
}

/** Whether such a word hangs from the head by such a relation. */
export function hasWordBelow(words: Words, head: number, relation: RegExp, word: RegExp): boolean {
  return dependents(words, head, relation).some((each) => word.test(wordAt(words, each)));
}

/** The token's head, if it hangs from it by such a relation. */
export function governor({ tree }: Words, token: number, relation: RegExp): number | undefined {
  const isSuch = tree && tree.heads[token] !== NO_HEAD && relation.test(tree.relations[token]);
  return isSuch ? tree.heads[token] : undefined;
}

export function hasSubject(words: Words, head: number): boolean {
  return dependents(words, head, /^(?:[nc]subj|expl|SBJ)/).length > 0;
}

/** "rent" in "will not sell or rent" leans on "sell"; in "will not sell but rents" it does not. */
export function verbLeanedOn(words: Words, verb: number): number | undefined {
  const first = governor(words, verb, /^conj/);
  if (first === undefined || hasSubject(words, verb)) return undefined;
  const isAlike = words.tokens[verb].xpos === words.tokens[first].xpos;
  return isAlike && dependents(words, verb, /^(?:aux|cop)$/).length === 0 ? first : undefined;
}

/**
 * The words from which the predicate's auxiliaries hang: itself, "damp" for the copula of "is not
 * damp", and the light verb of "did not make a decision".
 */
export function clauseHeads(words: Words, proposition: Proposition): number[] {
  const { predicate, arguments: roles = [] } = proposition;
  const lightVerbs = roles.filter(({ role }) => role === 'ARGM-LVB').map(({ span }) => span[0]);
  const own = governor(words, predicate.token, /^(?:cop|aux)/) ?? predicate.token;
  return [own, ...lightVerbs];
}

/** Whether the tree, as those of Universal Dependencies do, hangs auxiliaries from their verb. */
export function treeShowsAuxiliaries(words: Words, verb: number): boolean {
  return words.tree !== undefined && governor(words, verb, /^(?:VC|IM)$/) === undefined;
}

/** The auxiliaries and adverbs that stand next to a verb, for want of a tree. */
export function verbGroup(words: Words, verb: number): number[] {
  const isInGroup = (word: string): boolean =>
    AUXILIARIES.has(word) || ADVERB.test(word) || word.endsWith("n't") || word === 'to';
  const group = AUXILIARIES.has(wordAt(words, verb)) ? [verb + 1] : [];
  for (let index = verb - 1; isInGroup(wordAt(words, index)); index--) group.push(index);
  return group;
}
