import type { ServerResponse } from 'node:http';
import { SemroleError } from '@semrole/core';

/** A request that is refused for a cause that only HTTP has. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** The refusal that an error stands for; undefined if the fault is the server's own. */
export function refusalOf(error: unknown): Refusal | undefined {
  if (error instanceof SemroleError) return new Refusal(400, error.code, error.message);
  return error instanceof Refusal ? error : undefined;
}

export const JSON_TYPE = 'application/json; charset=utf-8';

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  const text = `${JSON.stringify(body)}\n`;
  response.statusCode = status;
  response.setHeader('content-type', JSON_TYPE).end(text);
}

export function refuse(
  response: ServerResponse,
  { status, code, message, headers }: Refusal,
): void {
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  sendJson(response, status, { error: { code, message } });
}
