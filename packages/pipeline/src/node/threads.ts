import { MessageChannel, receiveMessageOnPort, type ResourceLimits } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { fromErrorData } from './thread-errors.js';
import type { Reply, Request } from './thread-task.js';

/** How many threads to start, and with what. */
export interface ThreadsOptions {
  /** 1 by default. */
  workers?: number;
  workerData?: unknown;
  resourceLimits?: ResourceLimits;
}

/** How to follow one job, and to give it up. */
export interface RunOptions<Event> {
  /** Once it is aborted the job is not begun, or is given up, and the promise rejects. */
  signal?: AbortSignal;
  /** Told what the task emits, in order and before its result. If it throws, the job is given up. */
  onEvent?: (event: Event) => void;
}

/** Stopping a thread means that another must start and load its data, so work that is nearly done is let be. */
const GRACE_MILLISECONDS = 500;

/** Worker threads that run a module's `threadTask`. Jobs are begun in the order they were given. */
export class Threads<Job, Result, Event = never> {
  private readonly pool: Promise<Piscina<Request<Job>, Reply<Result>>>;

  constructor(module: URL, { workers = 1, ...options }: ThreadsOptions = {}) {
    // A run on one thread should not wait for the pool's code to load.
    this.pool = import('piscina').then(
      ({ Piscina }) =>
        new Piscina({
          ...options,
          filename: module.href,
          // A caller's options for Node, such as --input-type, are for its own script.
          execArgv: [],
          minThreads: workers,
          maxThreads: workers,
          // Otherwise a job that finds no free thread goes to the back, and its client may starve.
          stricterFIFO: true,
        }),
    );
    // A failure to start is heard of when a job is given.
    this.pool.catch(() => undefined);
  }

  async run(job: Job, { signal, onEvent }: RunOptions<Event> = {}): Promise<Result> {
    const pool = await this.pool;
    signal?.throwIfAborted();
    const stopping = new AbortController();
    const stopSoon = (): unknown => setTimeout(() => stopping.abort(), GRACE_MILLISECONDS).unref();
    const { port1: events, port2: port } = onEvent ? new MessageChannel() : {};
    events?.on('message', (event: Event) => {
      try {
        if (!stopping.signal.aborted) onEvent?.(event);
      } catch (error) {
        stopping.abort(error);
      }
    });
    const request = {
      // Read when a thread takes the job, which may be long after it joined the queue.
      get job() {
        return signal?.aborted ? undefined : job;
      },
      port,
    };
    signal?.addEventListener('abort', stopSoon);
    try {
      const reply = await pool
        .run(request, { signal: stopping.signal, transferList: port && [port] })
        .finally(() => [signal, stopping.signal].forEach((each) => each?.throwIfAborted()));
      // The result travels apart from the events, and may overtake the last of them.
      for (let next; events && (next = receiveMessageOnPort(events));) {
        onEvent?.(next.message as Event);
      }
      if ('error' in reply) throw fromErrorData(reply.error);
      return reply.result;
    } finally {
      signal?.removeEventListener('abort', stopSoon);
      events?.close();
    }
  }

  /** Ends the threads at once. Jobs that are still open fail. */
  async close(): Promise<void> {
    await (await this.pool.catch(() => undefined))?.destroy();
  }
}
