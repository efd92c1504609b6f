import { mixHash } from '@semrole/core';
import type { BagBuilder } from './bag-builder.js';
import type { HashedSentence } from './hashed-sentence.js';
import { templates, WORD } from './templates.js';

const PAPER = templates(
  'predicateCluster',
  'predicateChildRelation',
  'subcategorisation',
  'voice',
  'missingSubject',
);

const EXTRA = templates(
  'predicateWord',
  'predicateTag',
  'predicateRelation',
  'predicateMarker',
  'governorTag',
  'governorRelation',
  'tagBeforePredicate',
  'tagAfterPredicate',
  'wordAfterPredicate',
  'spanFrame',
);

export function addPaperPredicateFeatures(
  bags: BagBuilder,
  sentence: HashedSentence,
  predicate: number,
): void {
  const children = sentence.tree.children[predicate];
  bags.add(WORD.predicateLemma, sentence.at(predicate).lemma);
  bags.add(PAPER.predicateCluster, sentence.at(predicate).cluster);
  let subcategorisation = 0;
  for (const child of children) {
    const { relation, word } = sentence.at(child);
    bags.add(PAPER.predicateChildRelation, relation);
    bags.add(WORD.predicateChildWord, word);
    subcategorisation = mixHash(subcategorisation, relation + Number(child > predicate));
  }
  bags.add(PAPER.subcategorisation, subcategorisation);
  bags.add(PAPER.voice, Number(sentence.isPassive(predicate)));
  bags.add(PAPER.missingSubject, Number(!children.some((child) => sentence.at(child).isSubject)));
}

export function addExtraPredicateFeatures(
  bags: BagBuilder,
  sentence: HashedSentence,
  predicate: number,
  frameKey: number,
): void {
  const { word, tag, relation } = sentence.at(predicate);
  const governor = sentence.at(sentence.tree.heads[predicate]);
  bags.add(EXTRA.predicateWord, word);
  bags.add(EXTRA.predicateTag, tag);
  bags.add(EXTRA.predicateRelation, relation);
  bags.add(WORD.governorLemma, governor.lemma);
  bags.add(EXTRA.governorTag, governor.tag);
  bags.add(EXTRA.governorRelation, governor.relation);
  bags.add(EXTRA.tagBeforePredicate, sentence.at(predicate - 1).tag);
  bags.add(EXTRA.tagAfterPredicate, sentence.at(predicate + 1).tag);
  bags.add(EXTRA.wordAfterPredicate, sentence.at(predicate + 1).word);
  bags.add(EXTRA.spanFrame, frameKey);
  for (const child of sentence.tree.children[predicate]) {
    if (sentence.at(child).isMarker) bags.add(EXTRA.predicateMarker, sentence.at(child).word);
  }
}
