import { workerData } from 'node:worker_threads';
import { SemroleError } from '@semrole/core';
import type { Labeller } from '../labelling/labeller.js';
import type { LabelOptions } from '../labelling/options.js';
import { openLabeller, type LabellerSource } from './open-labeller.js';
import { packBatch, unpackBatch } from './thread-batches.js';
import { toErrorData, type ErrorData } from './thread-errors.js';

export interface LabelJob {
  batch: string;
  options: LabelOptions;
}

export type LabelReply = { batch: string } | { error: ErrorData };

let opening: Promise<Labeller> | undefined;

export default async function label({ batch, options }: LabelJob): Promise<LabelReply> {
  try {
    const labeller = await (opening ??= openLabeller(workerData as LabellerSource));
    return { batch: packBatch(labeller.labelLocated(unpackBatch(batch), options)) };
  } catch (error) {
    if (!(error instanceof SemroleError)) throw error;
    return { error: toErrorData(error) };
  }
}
