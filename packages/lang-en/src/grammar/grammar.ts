import type { Proposition, SourceContext, Span } from '@semrole/core';
import { StanceReader } from './factuality/factuality.js';
import type { Stance } from './factuality/stance.js';
import { isRelativePronoun, markerOf } from './markers.js';
import type { Words } from './words.js';

/** What a sentence says of one event. */
export interface Reading {
  /** The index of the proposition from which it comes. */
  index: number;
  /** That proposition, with its roles made whole. */
  proposition: Proposition;
  stance: Stance;
  /** Whether it is worth a row of its own. */
  isRow: boolean;
}

/** What turns propositions into events. Every rule also works without tags or a tree. */
export interface Grammar {
  read(words: Words, propositions: readonly Proposition[], context?: SourceContext): Reading[];
  /** The preposition that opens a phrase, or the possessive that ends it. */
  markerOf(words: Words, phrase: Span): Span | undefined;
  isRelativePronoun(words: Words, phrase: Span): boolean;
}

function read(words: Words, propositions: readonly Proposition[]): Reading[] {
  const stances = new StanceReader({ ...words, propositions });
  return propositions.map((proposition, index) => ({
    index,
    proposition,
    isRow: true,
    stance: stances.of(proposition.predicate.token),
  }));
}

/** The rules by which English sentences become events. */
export const englishGrammar: Grammar = { read, markerOf, isRelativePronoun };
