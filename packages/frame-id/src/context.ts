import { hashText, mixHash, NO_HEAD } from '@semrole/core';
import type { Parse } from './parse.js';
import { SHAPE, TOPIC, WORDS } from './templates.js';

/** Feature keys under construction. A template's number keeps its keys apart from the others'. */
export class Features {
  readonly keys: number[] = [];

  add(template: number, first = 0, second = 0, third = 0): void {
    this.keys.push(mixHash(mixHash(mixHash(template, first), second), third));
  }

  /**
   * Adds few and telling features twice. Adagrad gives every key a step of the same size, so they
   * would otherwise be drowned by the many that name words.
   */
  addTwice(features: Features): void {
    this.cross(features, 0);
    this.cross(features, 1);
  }

  /** Adds each key of `features`, joined with a label. */
  cross(features: Features, label: number): void {
    for (const key of features.keys) this.keys.push(mixHash(key, label));
  }
}

/** Counts on a rough log scale: 0, 1, 2, 3 to 4, 5 to 8, and so on up to "more than 64". */
export function countBucket(count: number): number {
  return count <= 0 ? 0 : Math.min(8, 1 + Math.ceil(Math.log2(count)));
}

const COMPLEMENTS = new Set('obj iobj dobj ccomp xcomp compound:prt prt OBJ OPRD PRT'.split(' '));

/** How the word is built into its sentence: features that mean the same for every lemma. */
export function shapeFeatures(parse: Parse, token: number): Features {
  const features = new Features();
  const head = parse.tree.heads[token];
  const [tag, relation] = [parse.tagKey(token), parse.relationKey(token)];
  features.add(SHAPE.bias);
  features.add(SHAPE.tag, tag);
  features.add(SHAPE.wordClass, parse.classKey(token));
  features.add(SHAPE.relation, relation);
  features.add(SHAPE.relationAndHeadTag, relation, parse.tagKey(head));
  features.add(SHAPE.relationAndTag, relation, tag);
  features.add(SHAPE.nextTag, parse.tagKey(token + 1));
  features.add(SHAPE.previousTag, parse.tagKey(token - 1));
  features.add(SHAPE.nextTwoTags, parse.tagKey(token + 1), parse.tagKey(token + 2));
  let complements = 0;
  for (const child of parse.dependents(token)) {
    const link = parse.relationKey(child);
    const marker = parse.marker(child);
    features.add(SHAPE.childRelation, link);
    features.add(SHAPE.childClass, link, parse.classKey(child));
    if (marker !== NO_HEAD) features.add(SHAPE.childMarker, link, parse.lemmaKey(marker));
    if (child > token && COMPLEMENTS.has(parse.tree.relations[child])) {
      complements = mixHash(complements, link);
    }
  }
  features.add(SHAPE.complements, complements, parse.classKey(token));
  return features;
}

/** The words around the word, in the tree and in the line. */
export function wordFeatures(parse: Parse, token: number): Features {
  const features = new Features();
  const head = parse.tree.heads[token];
  features.add(WORDS.form, parse.formKey(token));
  features.add(WORDS.headLemma, parse.relationKey(token), parse.lemmaKey(head));
  features.add(WORDS.nextLemma, parse.lemmaKey(token + 1));
  features.add(WORDS.previousLemma, parse.lemmaKey(token - 1));
  features.add(WORDS.lemmaAfterNext, parse.lemmaKey(token + 2));
  features.add(WORDS.lemmaBeforePrevious, parse.lemmaKey(token - 2));
  features.add(WORDS.nextLemmaAndTag, parse.lemmaKey(token + 1), parse.tagKey(token + 2));
  for (const child of parse.dependents(token)) {
    features.add(WORDS.childLemma, parse.relationKey(child), parse.lemmaKey(child));
  }
  return features;
}

/** Farther words, which tell senses apart but say little on whether a word is a predicate. */
export function topicFeatures(parse: Parse, token: number): Features {
  const features = new Features();
  const head = parse.tree.heads[token];
  for (const child of parse.dependents(token)) {
    features.add(TOPIC.attachedLemma, parse.lemmaKey(child));
    if (child > token)
      features.add(
        TOPIC.childSuffix,
        parse.relationKey(child),
        hashText(parse.lemma(child).slice(-3)),
      );
  }
  if (head !== NO_HEAD) {
    const isCopula = parse.tree.relations[token] === 'cop';
    features.add(TOPIC.attachedLemma, parse.lemmaKey(head));
    for (const sibling of parse.dependents(head)) {
      if (sibling === token) continue;
      features.add(TOPIC.siblingRelation, parse.relationKey(token), parse.relationKey(sibling));
      if (isCopula)
        features.add(TOPIC.copulaSibling, parse.relationKey(sibling), parse.lemmaKey(sibling));
    }
  }
  for (const word of parse.contentAround(token))
    features.add(TOPIC.nearbyLemma, parse.lemmaKey(word));
  return features;
}
