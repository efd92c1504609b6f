import type { Proposition, Span } from '@semrole/core';
import { isRelativePronoun, markerOf } from './markers.js';
import { modalOf } from './modals.js';
import { isNegated } from './negation.js';
import type { Words } from './words.js';

/** What turns a proposition into an event. Every rule also works without tags or a tree. */
export interface Grammar {
  isNegated(words: Words, proposition: Proposition): boolean;
  modalOf(words: Words, proposition: Proposition): string | undefined;
  /** The preposition that opens a phrase, or the possessive that ends it. */
  markerOf(words: Words, phrase: Span): Span | undefined;
  isRelativePronoun(words: Words, phrase: Span): boolean;
}

export const englishGrammar: Grammar = { isNegated, modalOf, markerOf, isRelativePronoun };
