import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { LocatedRecord } from '@semrole/core';
import { labelInOrder, splitDocument, type LabelOptions } from '@semrole/pipeline/inference';
import type { LabellerPool } from '@semrole/pipeline/node';
import { readBody, type Body } from './body.js';
import { JSON_TYPE, sendJson } from './refusal.js';

export interface Labelling {
  pool: Pick<LabellerPool, 'label'>;
  workers: number;
}

type Batches = AsyncIterable<LocatedRecord[]>;

/** Documents are split here, so that a long one is shared among the workers and sent as it is done. */
async function* sentencesOf(
  records: Body['records'],
  { split, predict }: LabelOptions,
): AsyncIterable<LocatedRecord> {
  for await (const located of records) {
    const { record, location, failure } = located;
    if (!split || failure) {
      yield located;
      continue;
    }
    const document = predict?.includes('tokens') ? { ...record, tokens: undefined } : record;
    for (const sentence of splitDocument(document)) yield { record: sentence, location };
  }
}

async function* asLines(batches: Batches): AsyncIterable<string> {
  for await (const batch of batches) {
    yield batch.map(({ record }) => `${JSON.stringify(record)}\n`).join('');
  }
}

async function* asArray(batches: Batches): AsyncIterable<string> {
  let lead = '[';
  for await (const batch of batches) {
    yield lead + batch.map(({ record }) => JSON.stringify(record)).join(',');
    lead = ',';
  }
  yield lead === '[' ? '[]\n' : ']\n';
}

/** Answers in the shape that was sent. A document that is split gives an array. */
export async function answerLabel(
  request: IncomingMessage,
  response: ServerResponse,
  options: LabelOptions,
  { pool, workers }: Labelling,
): Promise<void> {
  const { shape, records } = await readBody(request);
  const batches = labelInOrder(
    sentencesOf(records, options),
    (batch) => pool.label(batch, { ...options, split: false }),
    { concurrency: workers + 1 },
  );
  if (shape === 'record' && !options.split) {
    for await (const [{ record, failure }] of batches) {
      sendJson(response, failure ? 422 : 200, record);
    }
  } else if (shape === 'lines') {
    response.setHeader('content-type', 'application/x-ndjson; charset=utf-8');
    await pipeline(asLines(batches), response);
  } else {
    response.setHeader('content-type', JSON_TYPE);
    await pipeline(asArray(batches), response);
  }
}
