import { SemroleError, type LocatedRecord, type Scheme } from '@semrole/core';
import {
  inputOf,
  labelFrom,
  labelOptionsOf,
  roleNamesOf,
  type Input,
  type Labelled,
} from '@semrole/io';
import { LabellerPool, type LabellerSource } from '@semrole/pipeline/node';
import type { Answer, Question } from '../answer.js';
import { readQuery, type Query } from '../query.js';
import { readBody } from './body.js';
import { answerLabel } from './label.js';
import { answerPredict, predictQuery } from './predict.js';
import { checkWork } from './work-limit.js';

/** Short, since a small request waits for the batches of long ones that are ahead of it. */
const BATCH_TOKENS = 256;

/** What a server labels with, and how much it takes on. */
export interface ServiceOptions {
  source: LabellerSource;
  workers: number;
  /** The longest sentence. A request may lower it. */
  maxTokens: number;
  /** The most words times `k-best` of one request. */
  maxReadings: number;
  /** The task of requests that name neither a task nor a scheme. */
  taskName?: string;
}

export interface Service {
  model: { id: string; schemes: Scheme[]; tasks: string[] };
  /** The work ends when `signal` is aborted. */
  answer(question: Question, signal: AbortSignal): Promise<Answer>;
  close(): Promise<void>;
}

async function serviceOf(pool: LabellerPool, options: ServiceOptions): Promise<Service> {
  const { maxTokens: mostTokens, maxReadings, taskName } = options;
  const labeller = await pool.labeller;
  await pool.warmUp({ taskName });

  /** Options are refused now: once an answer is under way, its status cannot change. */
  async function jobOf(parameters: URLSearchParams): Promise<Query> {
    const job = await readQuery(parameters);
    if ((job.maxTokens ??= mostTokens) > mostTokens) {
      const problem = `max-tokens is ${job.maxTokens}, over this server's limit of ${mostTokens}`;
      throw new SemroleError('BAD_OPTION', problem, 'start the server with a higher --max-tokens');
    }
    if (job.scheme === undefined) job.taskName ??= taskName;
    labeller.checkOptions(labelOptionsOf(job));
    return job;
  }

  /** Copying a million given tokens to a worker, only to have them refused, would take seconds. */
  async function* withLongOnesRefused(
    records: Input['records'] | LocatedRecord[],
    job: Query,
  ): Input['records'] {
    const most = job.predict?.includes('tokens') ? Infinity : (job.maxTokens ?? mostTokens);
    for await (const located of records) {
      if ((located.record.tokens?.length ?? 0) <= most) yield located;
      else yield* labeller.labelLocated([located], labelOptionsOf(job));
    }
  }

  async function answer(question: Question, signal: AbortSignal): Promise<Answer> {
    const parameters = new URLSearchParams(question.query);
    const job = await jobOf(question.route === 'label' ? parameters : predictQuery(parameters));
    const label = (input: Input): AsyncIterable<Labelled[]> =>
      labelFrom(input, job, pool, { batchTokens: BATCH_TOKENS, signal });
    if (question.route !== 'label')
      return answerPredict(question, (records) => label(inputOf(records, job)));
    const { shape, input } = await readBody(question, job);
    const records = withLongOnesRefused(await checkWork(input.records, job, maxReadings), job);
    return answerLabel(shape, label({ ...input, records }), job, {
      roleNames: roleNamesOf(labeller, job),
    });
  }

  const { id, tasks } = labeller.model;
  const schemes = [...new Set(tasks.map(({ scheme }) => scheme))];
  const model = { id, schemes, tasks: tasks.map(({ settings }) => settings.name) };
  return { model, answer, close: () => pool.close() };
}

/** Resolves once every worker has its model. This thread reads and writes, and never labels. */
export async function openService(options: ServiceOptions): Promise<Service> {
  const pool = new LabellerPool(options.source, { workers: options.workers });
  try {
    return await serviceOf(pool, options);
  } catch (error) {
    await pool.close();
    throw error;
  }
}
