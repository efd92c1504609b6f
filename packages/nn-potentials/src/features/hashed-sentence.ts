import {
  hashText,
  type ClusterTable,
  type DependencyTree,
  type Language,
  type Token,
} from '@semrole/core';
import { english } from '@semrole/lang-en';

const CLUSTER_PREFIX_BITS = 6;

// Universal, Stanford and CoNLL-2009 spellings.
const SUBJECT = /^([nc]subj|SBJ$|expl$)/;
const OBJECT = /^(d?obj|OBJ|pobj|PMOD)$/;
const MARKER = /^(case|mark)$/;

export interface HashedToken {
  word: number;
  lemma: number;
  tag: number;
  coarseTag: number;
  relation: number;
  cluster: number;
  clusterPrefix: number;
  isSubject: boolean;
  isObject: boolean;
  isMarker: boolean;
}

/** Stands before the first token and after the last. */
const EDGE: HashedToken = {
  word: 0,
  lemma: 0,
  tag: 0,
  coarseTag: 0,
  relation: 0,
  cluster: 0,
  clusterPrefix: 0,
  isSubject: false,
  isObject: false,
  isMarker: false,
};

function hashToken(token: Token, clusters?: ClusterTable): HashedToken {
  const text = token.fullForm ?? token.text;
  const { lemma = text, upos, xpos = upos ?? '', deprel = '' } = token;
  const path = clusters?.path(text) ?? '';
  return {
    word: hashText(text.toLowerCase()),
    lemma: hashText(lemma.toLowerCase()),
    tag: hashText(xpos),
    coarseTag: hashText(upos ?? xpos.slice(0, 2)),
    relation: hashText(deprel),
    cluster: hashText(path),
    clusterPrefix: hashText(path.slice(0, CLUSTER_PREFIX_BITS)),
    isSubject: SUBJECT.test(deprel),
    isObject: OBJECT.test(deprel),
    isMarker: MARKER.test(deprel),
  };
}

/** A parsed sentence with its strings hashed once, for all its predicates and all experts. */
export class HashedSentence {
  private readonly hashed: HashedToken[];

  constructor(
    readonly tokens: readonly Token[],
    readonly tree: DependencyTree,
    clusters?: ClusterTable,
    private readonly language: Language = english,
  ) {
    this.hashed = tokens.map((token) => hashToken(token, clusters));
  }

  /** Any index is allowed: those outside the sentence give one edge token. */
  at(index: number): HashedToken {
    return index >= 0 && index < this.hashed.length ? this.hashed[index] : EDGE;
  }

  isPassive(predicate: number): boolean {
    return this.language.isPassive(this.tokens, this.tree, predicate);
  }

  /** The token's relation in `tree`, which may be a parser's second choice. */
  relation(token: number, tree: DependencyTree): number {
    const name = tree.relations[token];
    return name === this.tree.relations[token] ? this.hashed[token].relation : hashText(name);
  }
}
