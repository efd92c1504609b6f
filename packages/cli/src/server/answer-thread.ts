import { once } from 'node:events';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { SemroleError, type Scheme } from '@semrole/core';
import type { LabellerSource } from '@semrole/pipeline/node';
import type { Answer, Question } from './answer.js';

export interface ServiceOptions {
  source: LabellerSource;
  workers: number;
  maxTokens: number;
  /** The most words times `k-best` of one request. */
  maxReadings: number;
  /** The task of requests that name neither a task nor a scheme. */
  taskName?: string;
}

export interface ModelSummary {
  id: string;
  schemes: Scheme[];
  tasks: string[];
}

/** The thread's first message. Between threads, an `Error` keeps only its message. */
export type Started =
  | { model: ModelSummary }
  | { error: Pick<SemroleError, 'code' | 'problem' | 'remedy' | 'location'> };

/** Each question has its own port, on which a part is sent whenever the last one has been taken. */
export interface Asking {
  question: Question;
  port: MessagePort;
}

export type Part = (Omit<Answer, 'body'> & { text: string; isLast: boolean }) | { fault: unknown };

/** Reads bodies, leads the labelling threads and writes answers, away from the listening thread. */
export class AnswerThread {
  private constructor(
    private readonly worker: Worker,
    readonly model: ModelSummary,
  ) {}

  /** Resolves once every worker has its model. `onCrash` is told if the thread dies after that. */
  static async start(
    options: ServiceOptions,
    onCrash: (error: unknown) => void,
  ): Promise<AnswerThread> {
    const worker = new Worker(new URL('./answer-worker.js', import.meta.url), {
      workerData: options,
    });
    const [started] = (await once(worker, 'message')) as [Started];
    if ('model' in started) return new AnswerThread(worker.on('error', onCrash), started.model);
    await worker.terminate();
    const { code, problem, remedy, location } = started.error;
    throw new SemroleError(code, problem, remedy, location);
  }

  /** The work ends when `signal` is aborted, as it must be in the end. */
  async ask(question: Question, signal: AbortSignal): Promise<Answer> {
    signal.throwIfAborted();
    const { port1: own, port2: port } = new MessageChannel();
    signal.addEventListener('abort', () => own.close());
    this.worker.postMessage({ question, port } satisfies Asking, [port]);

    async function nextPart(): Promise<Exclude<Part, { fault: unknown }>> {
      const [part] = (await once(own, 'message', { signal })) as [Part];
      if ('fault' in part) throw part.fault;
      return part;
    }
    const first = await nextPart();
    async function* pieces(): AsyncIterable<string> {
      for (let part = first; !part.isLast; part = await nextPart()) {
        yield part.text;
        own.postMessage('more');
      }
    }
    const { status, headers, text, isLast } = first;
    return { status, headers, body: isLast ? text : pieces() };
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }
}
