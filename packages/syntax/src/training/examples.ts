import {
  countsOf,
  DependencyTree,
  hasTree,
  SemroleError,
  type Argument,
  type Sentence,
  type Token,
} from '@semrole/core';
import type { Labels } from '../network/labels.js';
import { beginTag, insideTag, OTHER_ROLE, OUTSIDE_TAG } from '../role-tags.js';

/** The role tagger tells apart this many of the most frequent roles. */
const NAMED_ROLES = 30;
/** The target of a token that is not annotated for a task. */
export const NO_TARGET = -1;

/** A sentence with its targets as indices into {@link Labels}. */
export interface Example {
  words: string[];
  tags: number[];
  /** The root is its own head. */
  heads: number[];
  relations: number[];
  isPredicate: number[];
  propositions: { token: number; tags: number[] }[];
}

/** Refuses a treebank that is empty, or that has a sentence without a well-formed tree. */
export function checkTreebank(sentences: readonly Sentence[], name: string): void {
  if (!sentences.some(({ tokens }) => tokens.length > 0)) {
    throw new SemroleError('MISSING_DATA', `the ${name} has no words`, 'give it parsed sentences');
  }
  sentences.forEach(({ id, tokens }, index) => {
    const where = `sentence ${id ?? index + 1} of the ${name}`;
    if (!hasTree(tokens)) {
      throw new SemroleError(
        'MISSING_LAYER',
        `${where} has no tree`,
        'give every token a head and a relation',
      );
    }
    try {
      DependencyTree.fromTokens(tokens);
    } catch (error) {
      if (!(error instanceof SemroleError)) throw error;
      throw new SemroleError(error.code, `in ${where}, ${error.problem}`, error.remedy);
    }
  });
}

/** A missing UPOS is `X`, and a missing XPOS repeats the UPOS. */
export function tagsOf({ upos = 'X', xpos = upos }: Token): [upos: string, xpos: string] {
  return [upos, xpos];
}

function tagKey(token: Token): string {
  return JSON.stringify(tagsOf(token));
}

function distinct<Item>(items: readonly Item[]): Item[] {
  return countsOf(items).map(([item]) => item);
}

export function collectLabels(sentences: readonly Sentence[]): Labels {
  const tokens = sentences.flatMap((sentence) => sentence.tokens);
  const relations = distinct(tokens.map(({ deprel = '' }) => deprel));
  const relationsOf = (some: Token[]): number[] =>
    some.length === 0
      ? [...relations.keys()]
      : distinct(some.map(({ deprel = '' }) => relations.indexOf(deprel)));
  const propositions = sentences.flatMap((sentence) => sentence.propositions ?? []);
  const roles = distinct(
    propositions.flatMap((proposition) => proposition.arguments?.map(({ role }) => role) ?? []),
  );
  return {
    tags: distinct(tokens.map(tagKey)).map((key) => JSON.parse(key) as [string, string]),
    relations,
    rootRelations: relationsOf(tokens.filter(({ head }) => head === null)),
    innerRelations: relationsOf(tokens.filter(({ head }) => head !== null)),
    hasPredicates: propositions.length > 0,
    ...(roles.length > 0 && { roles: [...roles.slice(0, NAMED_ROLES), OTHER_ROLE] }),
  };
}

/** Of two arguments that overlap, the first is kept. */
function bioTags(length: number, given: readonly Argument[], roles: readonly string[]): number[] {
  const tags = new Array<number>(length).fill(OUTSIDE_TAG);
  for (const { role, span } of given) {
    if (tags.slice(...span).some((tag) => tag !== OUTSIDE_TAG)) continue;
    const index = roles.indexOf(roles.includes(role) ? role : OTHER_ROLE);
    tags.fill(insideTag(index), ...span)[span[0]] = beginTag(index);
  }
  return tags;
}

export function makeExamples(sentences: readonly Sentence[], labels: Labels): Example[] {
  const { relations, roles } = labels;
  const tagIndices = new Map(labels.tags.map((pair, index) => [JSON.stringify(pair), index]));
  return sentences.map(({ tokens, propositions }) => {
    const predicates = new Set(propositions?.map(({ predicate }) => predicate.token));
    return {
      words: tokens.map(({ text, fullForm }) => fullForm ?? text),
      tags: tokens.map((token) => tagIndices.get(tagKey(token)) ?? NO_TARGET),
      heads: tokens.map(({ head }, token) => head ?? token),
      relations: tokens.map(({ deprel = '' }) => relations.indexOf(deprel)),
      isPredicate: tokens.map((_, token) => (propositions ? +predicates.has(token) : NO_TARGET)),
      propositions: (propositions ?? []).flatMap(({ predicate: { token }, arguments: given }) =>
        roles && given ? [{ token, tags: bioTags(tokens.length, given, roles) }] : [],
      ),
    };
  });
}
