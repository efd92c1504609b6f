// The server's `POST /label`, over a pair of pipes: no port is open, and it ends with its parent.
// The Python package carries the command that it was written for, so this protocol is private.
//
//   in    {"id":1,"query":"to=events","lines":"…"}   a query and a body of JSON Lines
//         {"id":1}                                   that answer is no longer wanted
//   out   {"id":1,"bytes":812}                       and then so many bytes of the answer, whole lines
//         {"id":1}                                   its end, with "error" if it failed
//
// Answers to several requests are interleaved, so a short one does not wait for a long one.
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { LIMITS, SemroleError } from '@semrole/core';
import { labelOptionsOf, labelToText, type StreamLabeller } from '../labelling.js';
import { readLines } from '../server/answers/body.js';
import { readQuery } from '../server/answers/query.js';

interface Request {
  id: number;
  query: string;
  lines?: string;
}

async function* answerOf(
  query: string,
  lines: string,
  labeller: StreamLabeller,
): AsyncIterable<string> {
  const job = readQuery(new URLSearchParams(query), Infinity);
  if (job.maxTokens === Infinity) job.maxTokens = LIMITS.sentenceTokens;
  // A request without records asks whether the model and the options are sound.
  if (lines === '') await labeller.label([], labelOptionsOf(job));
  yield* labelToText(readLines(Buffer.from(lines), job), job, labeller);
}

/** Resolves when the input ends, which means that nobody waits for the answers that are open. */
export function answerRequests(
  input: Readable,
  output: Writable,
  labeller: Promise<StreamLabeller>,
): Promise<void> {
  const wanted = new Set<number>();
  const send = (header: object, text = ''): Promise<unknown> =>
    new Promise((done) => output.write(`${JSON.stringify(header)}\n${text}`, done));

  async function take({ id, query, lines }: Request): Promise<void> {
    if (lines === undefined) return void wanted.delete(id);
    wanted.add(id);
    try {
      for await (const text of answerOf(query, lines, await labeller)) {
        if (!wanted.has(id)) break;
        if (text !== '') await send({ id, bytes: Buffer.byteLength(text) }, text);
      }
      await send({ id });
    } catch (error) {
      if (!(error instanceof SemroleError)) throw error;
      await send({ id, error: { code: error.code, message: error.message } });
    }
    wanted.delete(id);
  }

  return new Promise((resolve, reject) => {
    const takeLine = async (line: string): Promise<void> => take(JSON.parse(line) as Request);
    createInterface(input)
      .on('line', (line) => takeLine(line).catch(reject))
      .on('close', resolve);
  });
}
