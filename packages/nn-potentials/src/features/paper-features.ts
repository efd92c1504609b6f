import type { BagBuilder } from './bag-builder.js';
import type { HashedSentence } from './hashed-sentence.js';
import { hashSteps, type Placement } from './placement.js';
import { bucket, templates, WORD } from './templates.js';

const PAPER = templates(
  'position',
  'distance',
  'path',
  'firstTag',
  'lastTag',
  'headTag',
  'headCluster',
  'spanTag',
  'leftTag',
  'leftRelation',
  'leftCluster',
  'rightTag',
  'rightRelation',
  'rightCluster',
);

/** Table 1's features of one span, less the bags. Position comes first: see the linear potential. */
export function addPaperSpanFeatures(
  bags: BagBuilder,
  sentence: HashedSentence,
  { span: [start, end], head, predicate, steps, position }: Placement,
): void {
  bags.add(PAPER.position, position);
  bags.add(PAPER.distance, bucket(Math.max(start - predicate, predicate - end + 1, 0)));
  bags.add(PAPER.path, hashSteps(steps, 0, steps.length));

  bags.add(WORD.firstWord, sentence.at(start).word);
  bags.add(PAPER.firstTag, sentence.at(start).tag);
  bags.add(WORD.lastWord, sentence.at(end - 1).word);
  bags.add(PAPER.lastTag, sentence.at(end - 1).tag);
  bags.add(WORD.headWord, sentence.at(head).word);
  bags.add(PAPER.headTag, sentence.at(head).tag);
  bags.add(PAPER.headCluster, sentence.at(head).cluster);

  const left = sentence.at(start - 1);
  bags.add(WORD.leftWord, left.word);
  bags.add(PAPER.leftTag, left.tag);
  bags.add(PAPER.leftRelation, left.relation);
  bags.add(PAPER.leftCluster, left.cluster);
  const right = sentence.at(end);
  bags.add(WORD.rightWord, right.word);
  bags.add(PAPER.rightTag, right.tag);
  bags.add(PAPER.rightRelation, right.relation);
  bags.add(PAPER.rightCluster, right.cluster);
}

/** Table 1's bags of words and of tags, over the span's first `limit` tokens. */
export function addBagFeatures(
  bags: BagBuilder,
  sentence: HashedSentence,
  { span: [start, end] }: Placement,
  limit: number,
): void {
  for (let token = start; token < Math.min(end, start + limit); token++) {
    bags.add(WORD.spanWord, sentence.at(token).word);
    bags.add(PAPER.spanTag, sentence.at(token).tag);
  }
}
