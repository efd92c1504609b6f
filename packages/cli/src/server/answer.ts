import { stringifyJson } from '@semrole/core';

export const ROUTES = ['label', 'predict', 'predict_batch'] as const;

/** A request as plain data, which can go to another thread. */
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
  body: string | AsyncIterable<string>;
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
