/** Input past these sizes is refused with `LIMIT_EXCEEDED`. */
export const LIMITS = {
  sentenceTokens: 512,
  lineBytes: 8 * 2 ** 20,
  recordDepth: 100,
  propositionsAToken: 8,
  uniqueRoles: 12,
  expertBytes: 2 * 2 ** 30,
} as const;
