import { workerData } from 'node:worker_threads';
import type { Labeller } from '../labelling/labeller.js';
import type { LabelOptions } from '../labelling/options.js';
import type { LabellerSource } from './open-files.js';
import { openLabeller } from './open-labeller.js';
import { toSent, unpackBatch, type SentRecord } from './thread-batches.js';
import { threadTask } from './thread-task.js';

export interface LabelJob {
  batch: string;
  options: LabelOptions;
}

let opening: Promise<Labeller> | undefined;

export default threadTask(async ({ batch, options }: LabelJob): Promise<SentRecord[]> => {
  const labeller = await (opening ??= openLabeller(workerData as LabellerSource));
  return (await labeller.labelBatch(unpackBatch(batch), options)).map(toSent);
});
