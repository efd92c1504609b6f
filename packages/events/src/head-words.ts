import type { DependencyTree, Proposition, Span, Token } from '@semrole/core';
import type { ParsedWords } from '@semrole/lang-en';

/** The dependents that stay with a word which also governs the predicate: "the old" man who left. */
const WITHIN_PHRASE = /^(?:det|amod|compound|nummod|nmod|flat|fixed|goeswith|NMOD|NAME)/;
/** And those that stay with a copula's complement: is "in love with Bob". */
const WITHIN_COMPLEMENT = /^(?:case|acl|appos|advmod|obl|obj|[xc]comp)/;
/** A conjunct with one of these is a clause of its own: is "clean" and smells of soap. */
const CLAUSE_PART = /^(?:nsubj|expl|cop|aux|obj|[xc]comp)/;
const PUNCTUATION = /^(?:punct|P)$/;

/** Head-word labels, as in CoNLL-2009 and Universal Propositions, give each role one token. */
export function areHeadWords(propositions: readonly Proposition[]): boolean {
  return propositions.every(
    ({ scheme, arguments: roles = [] }) =>
      scheme === 'framenet' || roles.every(({ span }) => span[1] - span[0] === 1),
  );
}

function isStop({ text }: Token): boolean {
  return /^[-–—.,;:!?…]+$/.test(text);
}

function isJoinedPhrase({ relations, children }: DependencyTree, word: number): boolean {
  return (
    relations[word] === 'conj' &&
    !children[word].some((child) => CLAUSE_PART.test(relations[child]))
  );
}

function phraseAround(
  { tokens, tree }: ParsedWords,
  head: number,
  predicate: number,
  taken: ReadonlySet<number>,
): Span {
  const isComplement = tree.heads[predicate] === head && tree.relations[predicate] === 'cop';
  const governsPredicate = tree.dominates(head, predicate);
  const staysWithHead = (child: number): boolean =>
    !governsPredicate ||
    PUNCTUATION.test(tree.relations[child]) ||
    WITHIN_PHRASE.test(tree.relations[child]) ||
    (isComplement &&
      (WITHIN_COMPLEMENT.test(tree.relations[child]) || isJoinedPhrase(tree, child)));

  const words = new Set([head]);
  for (const word of words) {
    for (const child of tree.children[word]) {
      if (!taken.has(child) && (word !== head || staysWithHead(child))) words.add(child);
    }
  }
  let [start, end] = [head, head + 1];
  while (words.has(start - 1)) start--;
  while (words.has(end)) end++;
  const isLoose = (word: number): boolean =>
    word !== head && tree.heads[word] === head && isStop(tokens[word]);
  while (isLoose(start)) start++;
  while (isLoose(end - 1)) end--;
  return [start, end];
}

/** Widens each head word to its phrase, which stops at the predicate and at the other roles. */
export function withPhrases(proposition: Proposition, words: ParsedWords): Proposition {
  const { scheme, predicate, arguments: roles } = proposition;
  if (scheme === 'framenet' || !roles) return proposition;
  const taken = new Set([predicate.token, ...roles.map(({ span }) => span[0])]);
  const widened = roles.map((argument) =>
    argument.span[0] === predicate.token
      ? argument
      : { ...argument, span: phraseAround(words, argument.span[0], predicate.token, taken) },
  );
  return { ...proposition, arguments: widened };
}
