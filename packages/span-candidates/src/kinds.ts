import type { DependencyTree } from '@semrole/core';
import { baseRelation, type TreeConvention } from './conventions.js';

/** What a word does for its head, in terms that hold across conventions. */
export type Kind =
  | 'subject'
  | 'object'
  | 'oblique'
  | 'adverb'
  | 'adverbial clause'
  | 'closed clause'
  | 'open clause'
  | 'relative clause'
  | 'modifier'
  | 'noun complement'
  | 'apposition'
  | 'determiner'
  | 'auxiliary'
  | 'copula'
  | 'preposition'
  | 'subordinator'
  | 'conjunction'
  | 'conjunct'
  | 'aside'
  | 'punctuation'
  /** The phrase under a preposition, subordinator or auxiliary, where function words are heads. */
  | 'content'
  | 'other';

function kindsByRelation(relations: Partial<Record<Kind, string>>): ReadonlyMap<string, Kind> {
  return new Map(
    Object.entries(relations).flatMap(([kind, list]) =>
      list.split(' ').map((relation) => [relation, kind as Kind] as const),
    ),
  );
}

const UNIVERSAL = {
  subject: 'nsubj csubj nsubjpass csubjpass',
  object: 'obj iobj dobj',
  oblique: 'obl',
  adverb: 'advmod neg discourse vocative',
  'adverbial clause': 'advcl',
  'closed clause': 'ccomp',
  'open clause': 'xcomp',
  'relative clause': 'acl',
  modifier: 'amod compound nummod flat name',
  'noun complement': 'nmod',
  apposition: 'appos',
  determiner: 'det',
  auxiliary: 'aux auxpass',
  copula: 'cop',
  preposition: 'case',
  subordinator: 'mark',
  conjunction: 'cc',
  conjunct: 'conj',
  aside: 'parataxis list',
  punctuation: 'punct',
};

const KINDS: Record<TreeConvention, ReadonlyMap<string, Kind>> = {
  ud: kindsByRelation(UNIVERSAL),
  stanford: kindsByRelation({
    ...UNIVERSAL,
    object: 'dobj iobj dative',
    oblique: 'prep agent tmod npadvmod',
    'open clause': 'xcomp acomp oprd',
    'relative clause': 'acl relcl rcmod partmod infmod vmod',
    modifier: 'amod nn num compound nummod',
    subordinator: 'mark complm',
    content: 'pobj pcomp',
  }),
  conll: kindsByRelation({
    subject: 'sbj',
    object: 'obj',
    oblique: 'adv tmp loc mnr dir ext prp lgs dtv bnf put',
    'open clause': 'oprd',
    modifier: 'nmod amod hmod',
    'relative clause': 'appo',
    conjunct: 'coord',
    aside: 'prn',
    punctuation: 'p hyph',
    content: 'pmod sub im vc conj',
  }),
  other: kindsByRelation({}),
};

// A tree is immutable and serves every predicate of its sentence.
const remembered = new WeakMap<DependencyTree, { convention: TreeConvention; kinds: Kind[] }>();

function kindOf(relation: string, convention: TreeConvention): Kind {
  const kinds = KINDS[convention];
  return kinds.get(relation) ?? kinds.get(baseRelation(relation)) ?? 'other';
}

/** Each token's kind. */
export function kindsOf(tree: DependencyTree, convention: TreeConvention): readonly Kind[] {
  const known = remembered.get(tree);
  if (known?.convention === convention) return known.kinds;
  const kinds = tree.relations.map((relation) => kindOf(relation, convention));
  remembered.set(tree, { convention, kinds });
  return kinds;
}

export function kindSet(...kinds: Kind[]): ReadonlySet<Kind> {
  return new Set(kinds);
}

/** The dependents that a clause can share with a predicate inside it. */
export const CLAUSE_PARTS = kindSet(
  'subject',
  'object',
  'oblique',
  'adverb',
  'adverbial clause',
  'auxiliary',
  'other',
);
