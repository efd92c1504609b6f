import {
  failureOf,
  type Argument,
  type Proposition,
  type RecordError,
  type SentenceRecord,
  type Token,
} from '@semrole/core';
import { predicatePieces } from '../columns/role-cells.js';
import { splitOnSpaces } from '../fields.js';
import type { ReportLoss } from '../formats.js';

export interface AllenNlpVerb {
  verb: string;
  /** `[ARG0: Ada] [V: sold] [ARG1: it] .` */
  description: string;
  /** One for each word: `B-ARG0`, `I-ARG0`, `B-V` or `O`. */
  tags: string[];
}

/** What AllenNLP's `SemanticRoleLabelerPredictor` returns for a sentence. */
export interface AllenNlpSentence {
  verbs: AllenNlpVerb[];
  words: string[];
  /** Set if the sentence could not be labelled. AllenNLP has no such field. */
  error?: RecordError;
}

const OUTSIDE = 'O';

/** AllenNLP labels the words tagged VERB or AUX. An untagged predicate has the benefit of the doubt. */
function mayBeVerb({ upos, xpos }: Token): boolean {
  if (upos !== undefined) return /^(VERB|AUX)$/i.test(upos);
  return xpos === undefined || /^(V|AUX|MD)/i.test(xpos);
}

/** A word has one tag, so of two spans that overlap the earlier in `items` is kept. */
function tagsOf(items: readonly Argument[], length: number, lose?: ReportLoss): string[] {
  const tags = new Array<string>(length).fill(OUTSIDE);
  for (const { role, span } of items) {
    const [start, end] = span;
    if (tags.slice(start, end).some((tag) => tag !== OUTSIDE)) {
      lose?.('spans that overlap another span of their predicate');
      continue;
    }
    tags.fill(`I-${role}`, start, end);
    tags[start] = `B-${role}`;
  }
  return tags;
}

function describe(words: readonly string[], tags: readonly string[]): string {
  const marked = tags.map((tag, index) => {
    if (tag === OUTSIDE) return words[index];
    const opening = tag.startsWith('B-') ? `[${tag.slice(2)}: ` : '';
    return `${opening}${words[index]}${tags[index + 1]?.startsWith('I-') ? '' : ']'}`;
  });
  return marked.join(' ');
}

/**
 * A sentence as AllenNLP's predictor gives it: the PropBank roles of its verbs, as BIO tags, in the
 * order of the words. AllenNLP lists auxiliaries too, so label with `auxiliaries` to match it.
 */
export function toAllenNlp(sentence: SentenceRecord, onLoss?: ReportLoss): AllenNlpSentence {
  const { tokens = splitOnSpaces(sentence.text), propositions = [] } = sentence;
  const error = failureOf(sentence);
  const words = tokens.map(({ text }) => text);
  const isHeld = ({ scheme, predicate, frame }: Proposition): boolean => {
    if (scheme === 'framenet') onLoss?.('FrameNet frames and their roles');
    else if (!mayBeVerb(tokens[predicate.token])) onLoss?.('predicates that are not verbs');
    else {
      if (frame !== undefined) onLoss?.('senses');
      return true;
    }
    return false;
  };
  const verbs = propositions
    .filter(isHeld)
    .sort((one, other) => one.predicate.token - other.predicate.token)
    .map((proposition): AllenNlpVerb => {
      const items = [...predicatePieces(proposition), ...(proposition.arguments ?? [])];
      const tags = tagsOf(items, words.length, onLoss);
      return { verb: words[proposition.predicate.token], description: describe(words, tags), tags };
    });
  return { verbs, words, ...(error && { error }) };
}
