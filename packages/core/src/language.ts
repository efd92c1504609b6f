import type { SourceContext } from './document.js';
import type { Token } from './sentence.js';
import type { DependencyTree } from './tree.js';

/** UTF-16 offsets into a text. */
export interface TextRange {
  start: number;
  end: number;
}

/** A sentence's place in a text, and what the text's own layout says around it. */
export interface SentenceRange extends TextRange {
  context?: SourceContext;
}

/** All that the stages know of one language by rule, and not from training. */
export interface Language {
  /** As a model's manifest names it: `en`. */
  readonly tag: string;
  splitSentences(text: string): SentenceRange[];
  /** It may stop at `limit` tokens, so that an endless sentence is cheap to refuse. */
  tokenise(sentence: string, limit?: number): Token[];
  /** A token as the networks should read it: without soft hyphens, ligatures or odd apostrophes. */
  standardSpelling?(word: string): string;
  /** What a sentence holds beside its words, in order: a bullet, a timestamp, a footnote mark. */
  asides?(sentence: string): TextRange[];
  /** The lemma of a lower-case word, if its tag and its spelling settle it. */
  irregularLemma(word: string, xpos: string): string | undefined;
  /** Guesses at the listed form of a word that the lemmatiser or the lexicon missed. */
  looseSpellings(written: readonly string[]): string[];
  isPassive(tokens: readonly Token[], tree: DependencyTree, predicate: number): boolean;
  /** The rolesets of auxiliaries, which take no arguments. */
  readonly auxiliaryFrames: ReadonlySet<string>;
}
