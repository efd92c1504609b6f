import type { AlternativeArc } from './tree.js';

/** Leaves dropout on, so that a network errs on its own training data as it does on new text. */
export interface Noise {
  noiseSeed?: number;
  /** How many times over that dropout is applied: 1, as in training, by default. */
  noiseStrength?: number;
}

/** What an encoder makes of one sentence. With noise, it has the sentence's own seed. */
export interface Encoding extends Noise {
  words: readonly string[];
  /** A row for each word. */
  states: Float32Array;
}

/** Words to one state each. No result depends on the batch that it came in. */
export interface Encoder {
  /** The length of a state. */
  readonly width: number;
  encode(sentences: readonly (readonly string[])[], noise?: Noise): Encoding[];
}

export interface AnalysedWord {
  lemma: string;
  upos: string;
  xpos: string;
  /** The governing word's index, or null for the root. */
  head: number | null;
  deprel: string;
}

/** Every arc that is at all likely. Word i's are those from `offsets[i]` up to `offsets[i + 1]`. */
export interface SoftArcs {
  offsets: number[];
  heads: number[];
  probabilities: number[];
}

/** What a parser makes of one sentence. It is plain data, and the caller's own. */
export interface Analysis extends Noise {
  words: AnalysedWord[];
  /** Up to 24 unchosen arcs of probability over 0.02, likeliest first. A root's head is `NO_HEAD`. */
  alternatives: AlternativeArc[];
  arcs: SoftArcs;
  /** For each word, that it is a predicate. Absent if the parser was trained without propositions. */
  predicateProbabilities?: Float32Array;
  /** The encoder's states, a row for each word. */
  states: Float32Array;
}

/** Tags, lemmas and trees from an encoder's states. */
export interface SyntaxHeads {
  parse(encodings: readonly Encoding[]): Analysis[];
}
