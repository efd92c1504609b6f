import {
  hasTree,
  type Analysis,
  type Encoder,
  type Noise,
  type ParsedSentence,
  type Sentence,
  type SoftArcs,
  type SyntaxHeads,
  type Token,
} from '@semrole/core';

export type { ParsedSentence };

export interface EncodeOptions extends Noise {
  /** Passes over sentences that have trees, for a task that reads no states. */
  forTreesOnly?: boolean;
}

export function needsParser({ tokens }: Sentence): boolean {
  const isTagged = (token: Token): boolean => token.xpos !== undefined || token.upos !== undefined;
  return !hasTree(tokens) || (tokens.length > 0 && !tokens.some(isTagged));
}

/** What an encoder reads. */
export function wordsOf({ tokens }: Sentence): string[] {
  return tokens.map(({ text, fullForm }) => fullForm ?? text);
}

/** Gives each word a state. The paper's system needs no encoder when trees are given. */
export function encode(
  sentences: readonly Sentence[],
  encoder: Encoder | undefined,
  { forTreesOnly = false, ...noise }: EncodeOptions = {},
): ParsedSentence[] {
  const isWanted = (sentence: Sentence): boolean =>
    sentence.tokens.length > 0 && (!forTreesOnly || needsParser(sentence));
  const encodings = encoder?.encode(sentences.filter(isWanted).map(wordsOf), noise) ?? [];
  let next = 0;
  return sentences.map((sentence) =>
    isWanted(sentence) ? { sentence, encoding: encodings[next++] } : { sentence },
  );
}

/** Adds tags, lemmas and a tree to each encoded sentence, and keeps those that it has. */
export function parse(
  sentences: readonly ParsedSentence[],
  heads: SyntaxHeads | undefined,
): ParsedSentence[] {
  const analyses = heads?.parse(sentences.flatMap(({ encoding }) => encoding ?? []));
  let next = 0;
  return sentences.map(({ sentence, encoding }) =>
    encoding && analyses ? merge(sentence, analyses[next++]) : { sentence },
  );
}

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
  const merged = { ...sentence, tokens };
  // The parser's own tree, given back, changes nothing.
  return tokens.every(({ head }, token) => head === analysis.words[token].head)
    ? { sentence: merged, analysis, secondChoices: analysis.alternatives }
    : { sentence: merged, analysis: withTree(analysis, tokens) };
}

/** The analysis, made sure of a given tree's arcs. */
function withTree(analysis: Analysis, tokens: readonly Token[]): Analysis {
  const arcs: SoftArcs = { offsets: [0], heads: [], probabilities: [] };
  for (const { head } of tokens) {
    if (typeof head === 'number') {
      arcs.heads.push(head);
      arcs.probabilities.push(1);
    }
    arcs.offsets.push(arcs.heads.length);
  }
  return { ...analysis, arcs };
}
