/** Input past these sizes is refused with `LIMIT_EXCEEDED`. */
export const LIMITS = {
  sentenceTokens: 512,
  lineBytes: 8 * 2 ** 20,
  recordDepth: 100,
  propositionsAToken: 8,
  uniqueRoles: 12,
  expertBytes: 2 * 2 ** 30,
  /** Past this an error record leaves its tokens out, which would make it many times its input. */
  errorTokens: 2048,
} as const;
