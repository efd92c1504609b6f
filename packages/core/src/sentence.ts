import type { SourceContext } from './document.js';
import type { ErrorCode, SemroleError, SourceLocation } from './errors.js';

/** A half-open range of token indices, counted from 0. */
export type Span = readonly [start: number, end: number];

/** Whose frames and roles a proposition has. */
export type Scheme = 'propbank' | 'framenet';

/** Someone or something that the text names. */
export interface Participant {
  /** Without article, appositions and relative clauses, in the fullest form used so far. */
  name: string;
  /** Where the name stands in the document. Absent for a speaker whom only a header names. */
  offset?: number;
  /** That this is who is meant, from 0 to 1. */
  confidence: number;
  /** For a "they" that stands for "A and B": each of them. */
  members?: Participant[];
}

/** A word or a mark, with its place in the text and what is known of it. */
export interface Token {
  text: string;
  /** Offsets into the sentence's own `text`: UTF-16 units, unless others were asked for. */
  start: number;
  end: number;
  /** The whole word, if `text` is its share of a contraction: "dem" for the "m" of "zum". */
  fullForm?: string;
  lemma?: string;
  upos?: string;
  xpos?: string;
  /** The governing token's index, or null for the root. */
  head?: number | null;
  deprel?: string;
  /** Whom a pronoun or a short name stands for, when that is known with confidence. */
  referent?: Participant;
}

/** The word or words that name what happens. */
export interface Predicate {
  /** The predicate's main word. */
  token: number;
  /** All its words, in order: "picked it up" has two pieces. */
  spans: Span[];
  lemma?: string;
}

/** A phrase, and the role that it plays for a predicate. */
export interface Argument {
  /** The later pieces of a broken argument are `C-<role>`. */
  role: string;
  span: Span;
  head?: number;
  text?: string;
  start?: number;
  end?: number;
  gloss?: string;
  /** FrameNet: whether the role is a main participant of its frame (`Core` or `Core-Unexpressed`). */
  core?: boolean;
  confidence?: number;
}

/** One of the likeliest readings of a predicate, as `kBest` gives them. */
export interface Alternative {
  arguments: Argument[];
  probability: number;
}

/** A predicate with its frame and its arguments. */
export interface Proposition {
  /** Absent when the input did not say. */
  scheme?: Scheme;
  /** The language tag of the model that labelled it. Absent means English. */
  language?: string;
  frame?: string;
  /** The roleset's name, or the frame's definition in one line. */
  meaning?: string;
  predicate: Predicate;
  /** That the word is a predicate and has this frame. What the input gave counts as certain. */
  confidence?: number;
  /** Absent means not annotated; empty means that there are none. */
  arguments?: Argument[];
  alternatives?: Alternative[];
}

/** Why a sentence could not be read or labelled. */
export interface RecordError {
  code: ErrorCode;
  message: string;
  line?: number;
}

/** A checked record, which may not be tokenised yet. Unknown fields pass through at every level. */
export interface SentenceRecord {
  id?: string | number;
  /** The file that it was read from, and the line on which `text` starts, from 1. */
  file?: string;
  line?: number;
  text: string;
  /** Where `text` starts in the document that it was split from. */
  offset?: number;
  /** What its document says around it. */
  sourceContext?: SourceContext;
  tokens?: Token[];
  /** Absent means not annotated; empty means that there are none. */
  propositions?: Proposition[];
  error?: RecordError;
}

export interface Sentence extends SentenceRecord {
  tokens: Token[];
}

/** A record with the place that it was read from. */
export interface LocatedRecord {
  record: SentenceRecord;
  location: SourceLocation;
  /** Set by a reader of prose: the text may hold many sentences, and is always split. */
  isProse?: boolean;
  /** Set when the text is known to be one sentence, so that no break is looked for inside it. */
  isSentence?: boolean;
  /** Set when it belongs to the same document as the record before it. */
  continues?: boolean;
  /** Set when the input was malformed; `record` then holds what could be saved, and `error`. */
  failure?: SemroleError;
}

export function isTokenised(record: SentenceRecord): record is Sentence {
  return record.tokens !== undefined;
}

/** Whether every token has a head and a relation. */
export function hasTree(tokens: readonly Token[]): boolean {
  return tokens.every((token) => token.head !== undefined && token.deprel !== undefined);
}

export function spansOverlap(first: Span, second: Span): boolean {
  return first[0] < second[1] && second[0] < first[1];
}

export function spanContains(span: Span, token: number): boolean {
  return span[0] <= token && token < span[1];
}

/** The characters that a span of tokens covers. */
export function spanText(
  sentence: Sentence,
  span: Span,
): { text: string; start: number; end: number } {
  const { start } = sentence.tokens[span[0]];
  const { end } = sentence.tokens[span[1] - 1];
  return { text: sentence.text.slice(start, end), start, end };
}

/** The record as it is written when it cannot be labelled: its error, and no propositions. */
export function failedRecord<Kind extends SentenceRecord>(record: Kind, error: SemroleError): Kind {
  const { line } = error.location;
  const message = `${error.problem}; ${error.remedy}`;
  const failed = { ...record, error: { code: error.code, message, ...(line && { line }) } };
  delete failed.propositions;
  return failed;
}
