import { workerData } from 'node:worker_threads';
import { SemroleError, stringifyJson, type LocatedRecord } from '@semrole/core';
import type { Labeller } from '../labelling/labeller.js';
import type { LabelOptions } from '../labelling/options.js';
import { withinTextLimit } from '../labelling/text-limit.js';
import { openLabeller, type LabellerSource } from './open-labeller.js';
import { unpackBatch } from './thread-batches.js';
import { toErrorData, type ErrorData } from './thread-errors.js';

export interface LabelJob {
  batch: string;
  options: LabelOptions;
}

/** Each record is its own JSON, which a writer of JSON Lines can pass on unread. */
export interface SentRecord extends Pick<LocatedRecord, 'location'> {
  json: string;
  failure?: ErrorData;
}

export type LabelReply = { records: SentRecord[] } | { error: ErrorData };

function toSent({ record, location, failure }: LocatedRecord): SentRecord {
  return { json: stringifyJson(record), location, failure: failure && toErrorData(failure) };
}

let opening: Promise<Labeller> | undefined;

export default async function label({ batch, options }: LabelJob): Promise<LabelReply> {
  try {
    const labeller = await (opening ??= openLabeller(workerData as LabellerSource));
    const labelled = labeller.labelLocated(unpackBatch(batch), options);
    return { records: labelled.map((located) => withinTextLimit(located, toSent)) };
  } catch (error) {
    if (!(error instanceof SemroleError)) throw error;
    return { error: toErrorData(error) };
  }
}
