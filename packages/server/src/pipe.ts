// The server's `POST /label` over a pair of pipes, for a program that starts semrole as its child:
// no port is open, it ends with its parent, and it may read the parent's files.
// docs/server.md describes the messages.
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { SemroleError } from '@semrole/core';
import {
  holdsFailures,
  inputOf,
  labelFrom,
  labelOptionsOf,
  openInput,
  outputOf,
  roleNamesOf,
  STANDARD_INPUT,
  type Batches,
  type Input,
  type InputListener,
} from '@semrole/io';
import type { LabellerPool } from '@semrole/pipeline/node';
import * as v from 'valibot';
import { readLines } from './answers/body.js';
import { readQuery } from './query.js';

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
const REQUEST = v.strictObject({
  id: v.union([v.number(), v.string()]),
  query: v.optional(v.string()),
  /** JSON Lines to label, or else the files and folders. */
  lines: v.optional(v.string()),
  paths: v.optional(v.pipe(v.array(v.string()), v.nonEmpty())),
  /** How many pieces may be sent before `more` allows further ones. */
  credit: v.optional(COUNT),
  more: v.optional(COUNT),
});
const LINE = v.pipe(v.string(), v.parseJson(), REQUEST);

type Request = v.InferOutput<typeof REQUEST>;

type Send = (message: object, piece?: string | Uint8Array) => Promise<unknown>;

/** One request, from its line until its last message. */
class Exchange {
  readonly stopper = new AbortController();
  private readonly credits = new EventEmitter();
  private credit: number;

  constructor(
    private readonly request: Request,
    private readonly send: Send,
  ) {
    this.credit = request.credit ?? Infinity;
  }

  allow(pieces: number): void {
    this.credit += pieces;
    this.credits.emit('more');
  }

  async answer(pool: LabellerPool, taskName?: string): Promise<void> {
    const { query, lines = '', paths } = this.request;
    const { signal } = this.stopper;
    const job = await readQuery(new URLSearchParams(query));
    if (job.scheme === undefined) job.taskName ??= taskName;
    const labeller = await pool.labeller;
    // So a request without records asks whether the model and the options are sound.
    labeller.checkOptions(labelOptionsOf(job));
    const input = paths
      ? await openInput(
          paths.map((path) => (path === STANDARD_INPUT ? `./${path}` : path)),
          job,
          this.listener,
        )
      : inputOf(readLines(Buffer.from(lines), job), job);
    const batches = this.reported(labelFrom(input, job, pool, { signal }), input);
    // A warning would come before the lines of earlier sentences, which are still being written.
    const onFailure = holdsFailures(job.to) ? undefined : this.onFailure;
    const options = { roleNames: roleNamesOf(labeller, job), onFailure };
    for await (const piece of outputOf(batches, job, options)) {
      if (piece.length === 0) continue;
      while (this.credit <= 0) await once(this.credits, 'more', { signal });
      signal.throwIfAborted();
      this.credit--;
      await this.send({ bytes: Buffer.byteLength(piece) }, piece);
    }
  }

  private readonly listener: InputListener = {
    onPassed: (file, cause) => {
      const message = `${file}: ${cause === 'output' ? 'an earlier output' : 'no document'}, so it is not read`;
      void this.send({ warning: { code: null, message, file } });
    },
  };

  private readonly onFailure = ({ code, message, location }: SemroleError): void => {
    void this.send({
      warning: { code, message, ...location },
    });
  };

  private async *reported(batches: Batches, input: Input): Batches {
    let sentences = 0;
    for await (const batch of batches) {
      this.stopper.signal.throwIfAborted();
      yield batch;
      sentences += batch.length;
      await this.send({ progress: { sentences, share: input.shareRead() ?? null } });
    }
  }
}

/**
 * Answers the requests on `input`, several at once, so that a short one does not wait for a long
 * one. It resolves when the input ends, which means that nobody waits for the answers still open.
 * `taskName` is the task of requests that name neither a task nor a scheme.
 */
export function answerPipe(
  input: Readable,
  output: Writable,
  pool: LabellerPool,
  taskName?: string,
): Promise<void> {
  const open = new Map<Request['id'], Exchange>();
  const sender =
    (id: unknown): Send =>
    (message, piece = '') => {
      const header = Buffer.from(`${JSON.stringify({ id, ...message })}\n`);
      return new Promise((done) => output.write(Buffer.concat([header, Buffer.from(piece)]), done));
    };

  async function takeLine(line: string): Promise<unknown> {
    const { output: request, issues } = v.safeParse(LINE, line);
    if (!issues) return take(request);
    const [issue] = issues;
    const message = `the line is no request (${v.getDotPath(issue) ?? 'all of it'}: ${issue.message})`;
    return sender((request as Partial<Request> | null)?.id ?? null)({
      error: { code: 'BAD_OPTION', message },
    });
  }

  async function take(request: Request): Promise<void> {
    const { id, lines, paths, more } = request;
    if (more !== undefined) return open.get(id)?.allow(more);
    if (lines === undefined && paths === undefined) return open.get(id)?.stopper.abort();
    const send = sender(id);
    const exchange = new Exchange(request, send);
    open.set(id, exchange);
    try {
      await exchange.answer(pool, taskName);
      await send({});
    } catch (error) {
      if (exchange.stopper.signal.aborted) await send({});
      else if (!(error instanceof SemroleError)) throw error;
      else await send({ error: { code: error.code, message: error.message } });
    }
    open.delete(id);
  }

  return new Promise((resolve, reject) => {
    createInterface(input)
      .on('line', (line) => takeLine(line).catch(reject))
      .on('close', resolve);
  });
}
