import { LIMITS, SemroleError } from '@semrole/core';

export function checkLength(tokenCount: number, maxTokens: number = LIMITS.sentenceTokens): void {
  if (tokenCount <= maxTokens) return;
  throw new SemroleError(
    'LIMIT_EXCEEDED',
    `the sentence has ${tokenCount} tokens, over the limit of ${maxTokens}`,
    'split it, or raise `maxTokens`',
  );
}
