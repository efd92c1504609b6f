import { DependencyTree, hasTree, type Sentence } from '@semrole/core';
import { wordsOf } from '@semrole/lang-en';
import { findMentions } from './mentions/find.js';
import type { Mention } from './mentions/mention.js';
import { findQuoting, type Quoting } from './mentions/quotations.js';

/** All that is kept of a sentence until its turn comes. */
export interface Note<Kind extends Mention = Mention> {
  mentions: Kind[];
  quoting: Quoting;
  /** Whose words these are, outside quotations. */
  writer?: string;
  /** Where it starts and ends in its document, how many tokens it has, and its line. */
  start: number;
  end: number;
  length: number;
  line?: number;
}

export function noteOf(sentence: Sentence, offsetOf: (token: number) => number): Note {
  const { line, sourceContext } = sentence;
  const tokens = hasTree(sentence.tokens) ? sentence.tokens : [];
  const words = wordsOf(tokens, DependencyTree.fromTokens(tokens));
  const mentions = findMentions({ sentence, words, offsetOf });
  const last = tokens.length - 1;
  return {
    mentions,
    quoting: findQuoting(words, mentions),
    writer: sourceContext?.speaker ?? sourceContext?.author,
    start: last < 0 ? 0 : offsetOf(0),
    end: last < 0 ? 0 : offsetOf(last) + tokens[last].text.length,
    length: tokens.length,
    line,
  };
}
