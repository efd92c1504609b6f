import type { Scheme, SourceAnchor, TextRange } from '@semrole/core';

/** Words of the sentence. The offsets count in the unit of the record's tokens. */
export interface Phrase extends TextRange {
  /** With one space wherever the source has white space, or a gap between pieces. */
  text: string;
  /** Present if the phrase is broken, as "gave … up" is. `start` and `end` then take in the gaps. */
  pieces?: TextRange[];
}

export interface EventRole extends Phrase {
  role: string;
  gloss: string | null;
  /** The preposition or possessive that was set apart from `text` and its offsets. */
  marker: string | null;
  /** FrameNet: whether the role is a core one of its frame. */
  core?: boolean;
  confidence: number | null;
}

/** One proposition, made fit to use. `text`, `start` and `end` are its predicate's. */
export interface SentenceEvent extends Phrase {
  file?: string;
  line?: number;
  id?: string | number;
  /** The record's text, in which `start` and `end` count. */
  sentence: string;
  /** Where the sentence starts in its document. */
  offset?: number;
  /** The record's own, if markup was taken out of the sentence: it leads offsets to the source. */
  sourceMap?: SourceAnchor[];
  scheme: Scheme;
  lemma: string;
  frame: string | null;
  meaning: string | null;
  upos: string | null;
  negated: boolean;
  modal: string | null;
  confidence: number | null;
  roles: EventRole[];
  /** The record's own fields. One that has the name of a field above is `input_<name>`. */
  [own: string]: unknown;
}
