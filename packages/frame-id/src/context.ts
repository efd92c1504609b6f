import { hashText, mixHash, NO_HEAD } from '@semrole/core';
import type { Parse } from './parse.js';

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
  stress(features: Features): void {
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
  features.add(1);
  features.add(2, tag);
  features.add(3, parse.classKey(token));
  features.add(4, relation);
  features.add(5, relation, parse.tagKey(head));
  features.add(6, relation, tag);
  features.add(7, parse.tagKey(token + 1));
  features.add(8, parse.tagKey(token - 1));
  features.add(9, parse.tagKey(token + 1), parse.tagKey(token + 2));
  let complements = 0;
  for (const child of parse.dependents(token)) {
    const link = parse.relationKey(child);
    const marker = parse.marker(child);
    features.add(10, link);
    features.add(11, link, parse.classKey(child));
    if (marker !== NO_HEAD) features.add(12, link, parse.lemmaKey(marker));
    if (child > token && COMPLEMENTS.has(parse.tree.relations[child])) {
      complements = mixHash(complements, link);
    }
  }
  features.add(13, complements, parse.classKey(token));
  return features;
}

/** The words around the word, in the tree and in the line. */
export function wordFeatures(parse: Parse, token: number): Features {
  const features = new Features();
  const head = parse.tree.heads[token];
  features.add(20, parse.formKey(token));
  features.add(21, parse.relationKey(token), parse.lemmaKey(head));
  features.add(22, parse.lemmaKey(token + 1));
  features.add(23, parse.lemmaKey(token - 1));
  features.add(24, parse.lemmaKey(token + 2));
  features.add(25, parse.lemmaKey(token - 2));
  features.add(26, parse.lemmaKey(token + 1), parse.tagKey(token + 2));
  for (const child of parse.dependents(token)) {
    features.add(27, parse.relationKey(child), parse.lemmaKey(child));
  }
  return features;
}

/** Farther words, which tell senses apart but say little on whether a word is a predicate. */
export function topicFeatures(parse: Parse, token: number): Features {
  const features = new Features();
  const head = parse.tree.heads[token];
  for (const child of parse.dependents(token)) {
    features.add(30, parse.lemmaKey(child));
    if (child > token)
      features.add(31, parse.relationKey(child), hashText(parse.lemma(child).slice(-3)));
  }
  if (head !== NO_HEAD) {
    const isCopula = parse.tree.relations[token] === 'cop';
    features.add(30, parse.lemmaKey(head));
    for (const sibling of parse.dependents(head)) {
      if (sibling === token) continue;
      features.add(32, parse.relationKey(token), parse.relationKey(sibling));
      if (isCopula) features.add(33, parse.relationKey(sibling), parse.lemmaKey(sibling));
    }
  }
  for (const word of parse.contentAround(token)) features.add(34, parse.lemmaKey(word));
  return features;
}
