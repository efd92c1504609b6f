import { stringifyJson } from '@semrole/core';

export const ROUTES = ['label', 'predict', 'predict_batch'] as const;

/** What a request asks. */
export interface Question {
  route: (typeof ROUTES)[number];
  query: string;
  contentType: string;
  bytes: Uint8Array;
}

export interface Answer {
  status: number;
  headers: Record<string, string>;
  /** Whole, or piece by piece as it is labelled. */
  body: string | AsyncIterable<string | Uint8Array>;
}

export const JSON_TYPE = 'application/json; charset=utf-8';

export function jsonAnswer(
  status: number,
  value: unknown,
  headers: Answer['headers'] = {},
): Answer {
  const body = `${stringifyJson(value)}\n`;
  return { status, headers: { ...headers, 'content-type': JSON_TYPE }, body };
}

/** Waits for the first piece, so that a fault before it can still be answered with a refusal. */
export async function begun<Piece>(pieces: AsyncGenerator<Piece>): Promise<AsyncIterable<Piece>> {
  const first = await pieces.next();
  return (async function* () {
    try {
      if (!first.done) yield first.value;
      yield* pieces;
    } finally {
      await pieces.return(undefined);
    }
  })();
}
