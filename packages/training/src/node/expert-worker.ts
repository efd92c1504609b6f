import { parentPort, workerData } from 'node:worker_threads';
import { SemroleError } from '@semrole/core';
import type { Expert } from '@semrole/pipeline';
import { toErrorData, type ErrorData } from '@semrole/pipeline/node';
import type { TrainingEvent } from '../training/events.js';
import { trainExpert, type ExpertJob } from './train-expert.js';

export type ExpertMessage = { event: TrainingEvent } | { expert: Expert } | { error: ErrorData };

function send(message: ExpertMessage): void {
  parentPort?.postMessage(message);
}

try {
  send({ expert: await trainExpert(workerData as ExpertJob, (event) => send({ event })) });
} catch (error) {
  if (!(error instanceof SemroleError)) throw error;
  send({ error: toErrorData(error) });
}
