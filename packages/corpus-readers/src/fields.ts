import type { Predicate, Sentence, SentenceRecord, Token } from '@semrole/core';

/** A token with the columns that only some formats have. Blank cells are left out. */
export interface CorpusToken extends Token {
  feats?: string;
  deps?: string;
  misc?: string;
  /** CoNLL-U's range lines and empty nodes, as written. */
  linesBefore?: string[];
  linesAfter?: string[];
  /** A CoNLL-U Plus file's own columns, by name. */
  columns?: Record<string, string>;
  /** The word as the file spelt it, if that was an escape such as `-LRB-`. */
  escaped?: string;
  /** The token's share of the constituency tree: `(NP*`. */
  parse?: string;
  entity?: string;
  coreference?: string;
  speaker?: string;
  wordSense?: string;
  /** The lemma column of a word that is no predicate. */
  senseLemma?: string;
  /** The cells between word and sense in a CoNLL-2005 file with a layout of its own. */
  cells?: string[];
  /** The CoNLL-2009 column set that was not chosen, where it differs from the chosen one. */
  gold?: string[];
  predicted?: string[];
}

export interface CorpusSentence extends Sentence {
  tokens: CorpusToken[];
  document?: string;
  /** The second column of CoNLL-2012. */
  part?: number;
  /** The second column of the PropBank release layout. */
  sentenceNumber?: number;
  /** CoNLL-U's comment lines, other than `sent_id` and `text`. */
  comments?: string[];
  /** CoNLL-U's `text`, if the words do not spell it: French "du" is "de le". */
  surface?: string;
  /** Only some of its predicates are marked, as in FrameNet's exemplars. */
  partial?: boolean;
}

export interface CorpusPredicate extends Predicate {
  /** FrameNet's `luName`: `steal.v`. */
  unit?: string;
}

/** Stands for a word that the file does not hold, as in PropBank's skeleton files. */
export const MISSING_WORD = '[WORD]';

/** False for a props or skeleton file that was read without its words: fit for scoring only. */
export function hasWords({ tokens = [] }: SentenceRecord): boolean {
  return tokens.length === 0 || tokens.some((token) => token.text !== MISSING_WORD);
}

/** A copy without the undefined fields, so that records stay lean. */
export function defined<Fields extends object>(fields: Fields): Fields {
  const kept: Partial<Fields> = {};
  for (const key in fields) if (fields[key] !== undefined) kept[key] = fields[key];
  return kept as Fields;
}

/** The tokens of text that is already split, as FrameNet's is. */
export function splitOnSpaces(text: string): Token[] {
  return Array.from(text.matchAll(/\S+/g), ({ 0: word, index }) => ({
    text: word,
    start: index,
    end: index + word.length,
  }));
}
