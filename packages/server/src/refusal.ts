import { SemroleError } from '@semrole/core';
import { jsonAnswer, type Answer } from './answer.js';

/** A request that is refused for a cause that only HTTP has. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly headers: Answer['headers'] = {},
  ) {
    super(message);
  }

  get answer(): Answer {
    const { status, code, message, headers } = this;
    return jsonAnswer(status, { error: { code, message } }, headers);
  }
}

export function busy(cause: string): Refusal {
  return new Refusal(503, 'BUSY', `${cause}; try again shortly`, { 'retry-after': '1' });
}

/** The answer to an error that is the client's fault. One that is the server's is thrown on. */
export function refuse(error: unknown): Answer {
  if (error instanceof Refusal) return error.answer;
  if (error instanceof SemroleError) return new Refusal(400, error.code, error.message).answer;
  throw error;
}
