import { mixHash, NO_HEAD, spanContains } from '@semrole/core';
import type { BagBuilder } from './bag-builder.js';
import type { HashedSentence } from './hashed-sentence.js';
import { hashSteps, type Placement } from './placement.js';
import { bucket, templates, WORD } from './templates.js';

const EXTRA = templates(
  'length',
  'subtreeFit',
  'headRelation',
  'headClusterPrefix',
  'marker',
  'markedPath',
  'childInside',
  'childOutside',
  'pathShape',
  'pathStart',
  'pathEnd',
  'pathStep',
  'tagPath',
  'voicedPath',
  'ancestorRelation',
  'ancestorChild',
  'subjectBetween',
  'objectBetween',
  'controller',
);

/** Beyond this many steps a path is all but unique, and its inner steps tell nothing. */
const LONG_PATH = 6;
/** A head with more dependents than this is a list, and the rest repeat the first. */
const MANY_CHILDREN = 12;

/** What the span is: its size, its marker ("to Bob"), and what of its head's subtree it holds. */
export function addShapeFeatures(
  bags: BagBuilder,
  sentence: HashedSentence,
  { span, head, tree, steps }: Placement,
): void {
  const extent = tree.extent(head);
  const fit = 3 * Math.sign(span[0] - extent[0]) + Math.sign(span[1] - extent[1]);
  bags.add(EXTRA.length, bucket(span[1] - span[0]));
  bags.add(EXTRA.subtreeFit, fit);
  bags.add(EXTRA.headRelation, sentence.relation(head, tree));
  bags.add(EXTRA.headClusterPrefix, sentence.at(head).clusterPrefix);

  let marker = 0;
  const children = tree.children[head];
  for (let index = 0; index < Math.min(children.length, MANY_CHILDREN); index++) {
    const child = children[index];
    const { isMarker, isObject, word, lemma } = sentence.at(child);
    const template = spanContains(span, child) ? EXTRA.childInside : EXTRA.childOutside;
    bags.add(template, sentence.relation(child, tree));
    if (isMarker) marker = mixHash(marker, word);
    if (isObject) bags.add(WORD.objectLemma, lemma);
  }
  bags.add(EXTRA.marker, marker);
  if (marker !== 0) bags.add(EXTRA.markedPath, mixHash(marker, hashSteps(steps, 0, LONG_PATH)));
}

/** The path in parts, which recur where the whole path is too rare to learn. */
export function addPathFeatures(
  bags: BagBuilder,
  sentence: HashedSentence,
  { head, predicate, path, steps, position }: Placement,
  passive: boolean,
): void {
  const { length } = steps;
  bags.add(EXTRA.pathShape, 16 * bucket(path.up.length) + bucket(path.down.length));
  bags.add(EXTRA.pathStart, hashSteps(steps, 0, 2));
  bags.add(EXTRA.pathEnd, hashSteps(steps, length - 2, length));
  if (length > LONG_PATH) return;
  for (const step of steps) bags.add(EXTRA.pathStep, step);
  const whole = hashSteps(steps, 0, length);
  const ends = mixHash(sentence.at(predicate).coarseTag, sentence.at(head).coarseTag);
  bags.add(EXTRA.tagPath, mixHash(whole, ends));
  bags.add(EXTRA.voicedPath, mixHash(whole, 2 * position + Number(passive)));
}

/** Control and raising: in "Ada asked Bob to weave", "Bob" stands between "Ada" and "weave". */
export function addControlFeatures(
  bags: BagBuilder,
  sentence: HashedSentence,
  { head, tree, path, steps }: Placement,
): void {
  const { up, ancestor } = path;
  if (up.length === 0 || ancestor === NO_HEAD) return;
  const hasSubject = (token: number): boolean =>
    tree.children[token].some((child) => sentence.at(child).isSubject);
  const hasObject = (token: number): boolean =>
    tree.children[token].some((child) => child !== head && sentence.at(child).isObject);
  const { lemma } = sentence.at(ancestor);
  bags.add(WORD.ancestorLemma, lemma);
  bags.add(EXTRA.ancestorRelation, sentence.relation(ancestor, tree));
  if (up.length > LONG_PATH) return;
  bags.add(EXTRA.subjectBetween, Number(up.some(hasSubject)));
  bags.add(
    EXTRA.objectBetween,
    Number(hasObject(ancestor)) + 2 * Number(up.slice(1).some(hasObject)),
  );
  if (steps.length > 3) return;
  bags.add(EXTRA.controller, mixHash(lemma, hashSteps(steps, 0, steps.length)));
  for (const child of tree.children[ancestor].slice(0, MANY_CHILDREN)) {
    bags.add(EXTRA.ancestorChild, sentence.relation(child, tree));
  }
}
