import type { Participant, Scheme, SourceAnchor, TextRange } from '@semrole/core';
import type { Factuality } from '@semrole/lang-en';

/** Words of the sentence. The offsets count in the unit of the record's tokens. */
export interface Phrase extends TextRange {
  /** With one space wherever the source has white space, or a gap between pieces. */
  text: string;
  /** Present if the phrase is broken, as "gave … up" is. `start` and `end` then take in the gaps. */
  pieces?: TextRange[];
}

/** A participant or circumstance of an event. */
export interface EventRole extends Phrase {
  role: string;
  gloss: string | null;
  /** The preposition or possessive that was set apart from `text` and its offsets. */
  marker: string | null;
  /** FrameNet: whether the role is a core one of its frame. */
  core?: boolean;
  /**
   * Set when `text` is not in the sentence, but in the lead-in of its list or the time stamp of its
   * line. `start` and `end` are then both 0.
   */
  from?: 'lead-in' | 'stamp';
  confidence: number | null;
  /** Whom or what it names. A clause names nobody. */
  participants: Participant[];
}

/** One proposition, made fit to use. `text`, `start` and `end` are its predicate's. */
export interface SentenceEvent extends Phrase {
  file?: string;
  line?: number;
  /** Of a PDF, from 1. */
  page: number | null;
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
  /** Whether it is so, or only said, planned, demanded and so on. Null in a language without rules. */
  factuality: Factuality | null;
  /** Whether the text says, under that `factuality`, that it does not happen. */
  negated: boolean;
  modal: string | null;
  /** Who says or believes it, when that is not the writer. */
  said_by: string | null;
  /** The short names of the participants in `ARG0`, joined by `; `. */
  arg0_name: string | null;
  /** The same for `ARG1`. */
  arg1_name: string | null;
  /** ISO 8601, as precise as the text. Null unless certain. */
  event_date: string | null;
  /** Unique in its document, and the same under any filter. */
  event_id: number;
  /** The `event_id` of the event whose role holds this one. */
  parent_event: number | null;
  confidence: number | null;
  roles: EventRole[];
  /** The record's own fields. One that has the name of a field above is `input_<name>`. */
  [own: string]: unknown;
}
