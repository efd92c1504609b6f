import type { MessagePort } from 'node:worker_threads';
import { SemroleError } from '@semrole/core';
import { toErrorData, type ErrorData } from './thread-errors.js';

/** What reaches a thread. `job` is absent if it was given up while it waited. */
export interface Request<Job> {
  job?: Job;
  port?: MessagePort;
}

export type Reply<Result> = { result: Result } | { error: ErrorData };

/** What a task can do beside giving its result. */
export interface TaskContext<Event> {
  /** Tells the `onEvent` of the run at once, even from the midst of synchronous work. */
  emit(event: Event): void;
}

/** Makes the default export of a module that `Threads` runs. Coded errors reach the caller whole. */
export function threadTask<Job, Result, Event = never>(
  work: (job: Job, context: TaskContext<Event>) => Result | Promise<Result>,
): (request: never) => Promise<unknown> {
  return async ({ job, port }: Request<Job>): Promise<Reply<Result> | undefined> => {
    if (job === undefined) return undefined;
    try {
      return { result: await work(job, { emit: (event) => port?.postMessage(event) }) };
    } catch (error) {
      if (!(error instanceof SemroleError)) throw error;
      return { error: toErrorData(error) };
    }
  };
}
