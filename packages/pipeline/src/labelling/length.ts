import {
  LIMITS,
  SemroleError,
  type Language,
  type Sentence,
  type SentenceRecord,
  type Token,
} from '@semrole/core';

/** Past this, a refused sentence's tokens would only swell its record, to forty times its text. */
const MOST_REFUSED_TOKENS = 2048;

export interface Measured {
  sentence: Sentence;
  /** Present if it has more than `maxTokens`. */
  refusal?: SemroleError;
}

/** Whether the tokens say nothing that splitting the text at its spaces would not. */
function areBare(tokens: readonly Token[], text: string): boolean {
  const isBare = (token: Token): boolean =>
    Object.keys(token).length === 3 && !token.text.includes(' ');
  return tokens.every(isBare) && tokens.map((token) => token.text).join(' ') === text;
}

/** Tokenises a record, but no further than it takes to refuse it. */
export function tokeniseWithin(
  record: SentenceRecord,
  language: Language,
  maxTokens: number = LIMITS.sentenceTokens,
): Measured {
  const { text, tokens: given } = record;
  const most = Math.max(maxTokens, MOST_REFUSED_TOKENS);
  const tokens = given ?? language.tokenise(text, most + 1);
  if (tokens.length <= maxTokens) return { sentence: { ...record, tokens } };
  const isLeftOut = tokens.length > most && (!given || areBare(given, text));
  const count = isLeftOut && !given ? `more than ${most}` : tokens.length;
  return {
    sentence: { ...record, tokens: isLeftOut ? [] : tokens },
    refusal: new SemroleError(
      'LIMIT_EXCEEDED',
      `the sentence has ${count} tokens, over the limit of ${maxTokens}`,
      'split it, or raise `maxTokens`',
    ),
  };
}
