import type { Sentence } from '@semrole/core';
import { runsOf } from '@semrole/kernels/layers';
import type { Parser } from '../parser.js';
import { tagsOf } from './examples.js';

/** Analyses hold their states, so a whole treebank's would take much memory. */
const TOKENS_AT_ONCE = 4096;

/** Percentages of all tokens, punctuation included. LAS ignores the subtypes of relations. */
export interface ParserScores {
  upos: number;
  xpos: number;
  uas: number;
  las: number;
}

function withoutSubtype(relation: string = ''): string {
  return relation.split(':')[0];
}

export function scoreParser(parser: Parser, sentences: readonly Sentence[]): ParserScores {
  const right = { upos: 0, xpos: 0, uas: 0, las: 0 };
  let total = 0;
  for (const run of runsOf(sentences, ({ tokens }) => tokens.length, TOKENS_AT_ONCE)) {
    const analyses = parser.analyse(
      run.map(({ tokens }) => tokens.map(({ text, fullForm }) => fullForm ?? text)),
    );
    const words = analyses.flatMap((analysis) => analysis.words);
    const tokens = run.flatMap((sentence) => sentence.tokens);
    tokens.forEach((gold, token) => {
      const [upos, xpos] = tagsOf(gold);
      const word = words[token];
      if (word.upos === upos) right.upos++;
      if (word.xpos === xpos) right.xpos++;
      if (word.head !== gold.head) return;
      right.uas++;
      if (withoutSubtype(word.deprel) === withoutSubtype(gold.deprel)) right.las++;
    });
    total += tokens.length;
  }
  const percent = (count: number): number => (100 * count) / total;
  const { upos, xpos, uas, las } = right;
  return { upos: percent(upos), xpos: percent(xpos), uas: percent(uas), las: percent(las) };
}
