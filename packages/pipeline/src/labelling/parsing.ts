import { hasTree, type AlternativeArc, type Sentence, type Token } from '@semrole/core';
import type { Analysis, Parser } from '@semrole/syntax';

export interface ParsedSentence {
  /** With a tree. */
  sentence: Sentence;
  /** Present when the parser ran. */
  analysis?: Analysis;
  /** Present when the tree is the parser's own. */
  secondChoices?: readonly AlternativeArc[];
}

export interface ParsingOptions {
  /** Runs the parser even on sentences that have their trees, for its role tagger. */
  always?: boolean;
  /** Leaves dropout on, so that a parser errs on its own training data as it does on new text. */
  noiseSeed?: number;
  noiseStrength?: number;
}

export function needsParser({ tokens }: Sentence): boolean {
  const isTagged = (token: Token): boolean => token.xpos !== undefined || token.upos !== undefined;
  return !hasTree(tokens) || (tokens.length > 0 && !tokens.some(isTagged));
}

/** Keeps what the sentence supplies, and takes the rest from the analysis. */
function merge(sentence: Sentence, analysis: Analysis): ParsedSentence {
  const hasHeads = sentence.tokens.every((token) => token.head !== undefined);
  const tokens = sentence.tokens.map((token, index): Token => {
    const word = analysis.words[index];
    // Adding fields to a spread is many times slower.
    const merged = Object.assign({}, token);
    merged.lemma ??= word.lemma;
    merged.upos ??= word.upos;
    merged.xpos ??= word.xpos;
    if (!hasHeads) merged.head = word.head;
    merged.deprel ??= word.deprel;
    return merged;
  });
  const secondChoices = hasHeads ? undefined : analysis.alternatives;
  return { sentence: { ...sentence, tokens }, analysis, secondChoices };
}

/** Parses, in one batch, the sentences that need it. */
export function parseSentences(
  sentences: readonly Sentence[],
  parser: Parser | undefined,
  { always = false, ...noise }: ParsingOptions = {},
): ParsedSentence[] {
  const isWanted = sentences.map(
    (sentence) => sentence.tokens.length > 0 && (always || needsParser(sentence)),
  );
  const words = sentences
    .filter((_, index) => isWanted[index])
    .map(({ tokens }) => tokens.map(({ text }) => text));
  if (!parser || words.length === 0) return sentences.map((sentence) => ({ sentence }));
  const analyses = parser.analyse(words, noise);
  let next = 0;
  return sentences.map((sentence, index) =>
    isWanted[index] ? merge(sentence, analyses[next++]) : { sentence },
  );
}
