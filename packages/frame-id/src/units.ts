import { NO_HEAD, type Predicate, type Scheme } from '@semrole/core';
import type { IdentifiedFrame } from './identifier.js';
import { wordsOf, type Parse } from './parse.js';

/** The ways that some words might be listed: all as lemmas, all as written, or only one inflected. */
export function spellings(parse: Parse, words: readonly number[]): string[] {
  if (words.length === 1) {
    const [lemma, form] = [parse.lemma(words[0]), parse.form(words[0])];
    return lemma === form ? [lemma] : [lemma, form];
  }
  const spell = (isLemma: (word: number) => boolean): string =>
    words.map((word) => (isLemma(word) ? parse.lemma(word) : parse.form(word))).join(' ');
  const oneInflected = words.map((inflected) => spell((word) => word === inflected));
  return [...new Set([spell(() => true), spell(() => false), ...oneInflected])];
}

const PARTICLE_REACH = 2;

/** Later words that may form a phrasal verb with this one: its near neighbours and bare dependents. */
export function possibleParticles(parse: Parse, token: number): number[] {
  const particles = parse
    .dependents(token)
    .filter((child) => child > token + PARTICLE_REACH && parse.marker(child) === NO_HEAD);
  for (let near = token + PARTICLE_REACH; near > token; near--) {
    if (parse.has(near)) particles.unshift(near);
  }
  return particles;
}

/** The words that name a predicate. PropBank's particles are left for the sense to decide. */
export function namingWords(predicate: Predicate, scheme: Scheme): number[] {
  const words = scheme === 'framenet' ? wordsOf(predicate.spans) : [];
  return words.length > 0 ? words : [predicate.token];
}

/** PropBank's name for the only sense of a word that neither lexicon nor training knows. */
export function firstSense(lemma: string): string {
  return `${lemma.replace(/\s+/g, '_')}.01`;
}

/** About half of such guesses are right on the English Web Treebank's development set. */
export function guessedSense(lemma: string): IdentifiedFrame {
  return { frame: firstSense(lemma), confidence: 0.5 };
}
