import { hashText, NO_HEAD } from '@semrole/core';
import type { ParsedWords } from '@semrole/lang-en';
import { SAYING } from '@semrole/lang-en/names';
import type { Mention } from './mention.js';

export type Parsed = ParsedWords;

/** No feature looks further up the tree. */
const MOST_ANCESTORS = 8;
const SUBJECT = /^(?:nsubj|expl)/;
const CLAUSE = /^(?:root|[xc]comp|advcl|acl|parataxis|csubj)/;

export function childBy({ tree }: Parsed, head: number, relation: RegExp): number | undefined {
  return tree.children[head]?.find((child) => relation.test(tree.relations[child]));
}

export function lemmaAt({ tokens }: Parsed, word: number | undefined): string {
  const token = word === undefined ? undefined : tokens.at(word < 0 ? tokens.length : word);
  return (token?.lemma ?? token?.text ?? '').toLowerCase();
}

/** A verb without a subject of its own shares that of the verb above: "she tried to warn him". */
export function subjectOf(words: Parsed, verb: number): number | undefined {
  const { heads, relations } = words.tree;
  for (let at = verb; at !== NO_HEAD; at = heads[at]) {
    const subject = childBy(words, at, SUBJECT);
    if (subject !== undefined) return subject;
    if (relations[at] === 'acl') return heads[at];
    if (!/^(?:conj|xcomp|advcl)/.test(relations[at])) break;
  }
  return undefined;
}

export function determinerOf(words: Parsed, head: number): string {
  const word = childBy(words, head, /^(?:det$|nmod:poss|nummod)/);
  if (word === undefined) return '';
  return words.tree.relations[word] === 'det' ? lemmaAt(words, word) : words.tree.relations[word];
}

type Place = Pick<
  Mention,
  'relation' | 'ancestors' | 'clause' | 'subject' | 'acts' | 'verb' | 'traits'
>;

/** Where a phrase stands in its sentence's tree. */
export function placeOf(words: Parsed, head: number): Place {
  const { tokens, tree } = words;
  const { heads, relations } = tree;
  const isJoined = relations[head] === 'conj' && tokens[heads[head]]?.upos !== 'VERB';
  const top = isJoined && heads[head] !== NO_HEAD ? heads[head] : head;
  const ancestors: number[] = [];
  for (let at = heads[top]; at !== NO_HEAD && ancestors.length < MOST_ANCESTORS; at = heads[at]) {
    ancestors.push(at);
  }
  const isPredicate = childBy(words, top, /^cop/) !== undefined;
  const isClause = (word: number): boolean =>
    tokens[word].upos === 'VERB' ||
    CLAUSE.test(relations[word]) ||
    childBy(words, word, SUBJECT) !== undefined;
  const clause = isPredicate ? top : (ancestors.find(isClause) ?? NO_HEAD);
  const relation = isPredicate ? 'predicate' : relations[top];
  const governor = ancestors.at(0) ?? NO_HEAD;
  const verb = lemmaAt(words, governor);
  const traits = [
    relation,
    `${relation} ${relations[governor]}`,
    `${SUBJECT.test(relation)} ${relations[clause]}`,
    `${relation} ${tokens[governor]?.upos}`,
    lemmaAt(words, childBy(words, top, /^case/)),
    `${Math.min(ancestors.length, 5)}`,
    `${SUBJECT.test(relation) && SAYING.has(verb)}`,
    `${isJoined} ${childBy(words, head, /^conj/) !== undefined}`,
    relations[childBy(words, head, /^(?:acl|appos|nmod$)/) ?? NO_HEAD] ?? '',
    // What follows an empty "it": it is hard to say, it seems that.
    relations[childBy(words, governor, /^(?:csubj|[xc]comp|cop)/) ?? NO_HEAD] ?? '',
    lemmaAt(words, childBy(words, clause, /^(?:mark|cc)$/)),
  ].map(hashText);
  return {
    relation,
    ancestors,
    clause,
    subject: subjectOf(words, clause) ?? NO_HEAD,
    acts:
      relation === 'nsubj' &&
      tokens[governor].upos === 'VERB' &&
      childBy(words, governor, /^(?:obj|[xc]comp)/) !== undefined,
    verb,
    traits,
  };
}
