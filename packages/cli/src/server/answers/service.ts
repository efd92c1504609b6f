import type { LocatedRecord } from '@semrole/core';
import { LabellerPool, openLabeller, shareModel } from '@semrole/pipeline/node';
import { labelAll, labelOptionsOf } from '../../labelling.js';
import type { ModelSummary, ServiceOptions } from '../answer-thread.js';
import type { Answer, Question } from '../answer.js';
import { readBody, type Records } from './body.js';
import { answerLabel, type Label } from './label.js';
import { answerPredict, predictQuery } from './predict.js';
import { readQuery, type Query } from './query.js';
import { checkWork } from './work-limit.js';

/** Short, since a small request waits for the batches of long ones that are ahead of it. */
const BATCH_TOKENS = 256;

/** Makes a worker unpack its model, which the first request would otherwise wait for. */
const WARM_UP = [{ record: { text: 'Ada sold Bob a loom.' }, location: {} }];

export interface Service {
  model: ModelSummary;
  answer(question: Question, signal: AbortSignal): Promise<Answer>;
}

export async function openService(options: ServiceOptions): Promise<Service> {
  const { workers, maxTokens, maxReadings, taskName } = options;
  const source = shareModel(options.source);
  const pool = new LabellerPool(source, { workers });
  // It names the model, checks options and lends its language; the pool does the labelling.
  const checker = await openLabeller({ ...source, lexicon: undefined });
  await Promise.all(Array.from({ length: workers }, () => pool.label(WARM_UP, { taskName })));

  /** Options are refused now: once an answer is under way, its status cannot change. */
  function jobOf(parameters: URLSearchParams): Query {
    const job = readQuery(parameters, maxTokens);
    if (job.scheme === undefined) job.taskName ??= taskName;
    checker.labelLocated([], labelOptionsOf(job));
    return job;
  }

  /** Copying a million given tokens to a worker, only to have them refused, would take seconds. */
  async function* withLongOnesRefused(records: Records, job: Query): AsyncIterable<LocatedRecord> {
    const most = job.predict?.includes('tokens') ? Infinity : (job.maxTokens ?? maxTokens);
    for await (const located of records) {
      if ((located.record.tokens?.length ?? 0) <= most) yield located;
      else yield* checker.labelLocated([located], labelOptionsOf(job));
    }
  }

  async function answer(question: Question, signal: AbortSignal): Promise<Answer> {
    const { route, query } = question;
    const parameters = new URLSearchParams(query);
    const job = jobOf(route === 'label' ? parameters : predictQuery(parameters));
    const label: Label = (records) =>
      labelAll(withLongOnesRefused(records, job), job, {
        batchTokens: BATCH_TOKENS,
        concurrency: workers + 1,
        language: checker.language,
        label: (batch, labelOptions) => pool.labelToJson(batch, labelOptions, signal),
      });
    if (route !== 'label') return answerPredict(question, label);
    const { shape, records } = readBody(question, job);
    return answerLabel({ shape, records: await checkWork(records, job, maxReadings) }, job, label);
  }

  const { id, tasks } = checker.model;
  const schemes = [...new Set(tasks.map(({ scheme }) => scheme))];
  return { model: { id, schemes, tasks: tasks.map(({ settings }) => settings.name) }, answer };
}
