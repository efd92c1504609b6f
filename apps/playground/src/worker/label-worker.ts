// Loads models and labels text, off the page's thread.
import type { LocatedRecord, Sentence } from '@semrole/core';
import type { Labeller } from '@semrole/pipeline';
import { labellingAdvice, modelAdvice } from '../advice.js';
import type {
  CheckReply,
  CheckRequest,
  LabelReply,
  LabelRequest,
  LoadReply,
  LoadRequest,
  Request,
} from '../messages.js';
import { openModel, readOwnModel } from './models.js';
import { proseOf } from './prose.js';

/** So much is labelled between one look at the page's messages and the next. */
const BATCH_TOKENS = 200;

let labeller: Labeller | undefined;
const running: Partial<Record<'load' | 'label', AbortController>> = {};

/** A model that is refused leaves the earlier one in use. */
async function load({ job, choice }: LoadRequest, signal: AbortSignal): Promise<void> {
  const send = (reply: LoadReply): void => postMessage({ to: 'load', job, ...reply });
  const onProgress = (loaded: number, total: number): void =>
    send({ type: 'downloading', loaded, total });
  try {
    const opened = await openModel(choice, { signal, onProgress });
    if (signal.aborted) return;
    labeller = opened;
    send({ type: 'loaded', schemes: [...new Set(opened.model.tasks.map(({ scheme }) => scheme))] });
  } catch (error) {
    send({ type: 'failed', message: modelAdvice(error, choice) });
  }
}

async function check({ job, file }: CheckRequest): Promise<void> {
  const send = (reply: CheckReply): void => postMessage({ to: 'check', job, ...reply });
  try {
    await readOwnModel(file);
    send({ type: 'accepted', file });
  } catch (error) {
    send({ type: 'failed', message: modelAdvice(error, file) });
  }
}

/** A blank or failed record still gives one. */
function countSentences(blocks: readonly LocatedRecord[], { language }: Labeller): number {
  return blocks.reduce(
    (sum, { record, failure }) =>
      sum + (failure ? 1 : language.splitSentences(record.text).length || 1),
    0,
  );
}

async function label({ job, source, options }: LabelRequest, signal: AbortSignal): Promise<void> {
  const send = (reply: LabelReply): void => postMessage({ to: 'label', job, ...reply });
  const chosen = labeller;
  if (!chosen) return send({ type: 'failed', message: 'Choose a model first.' });
  try {
    const blocks = await proseOf(source);
    const total = countSentences(blocks, chosen);
    const run = { ...options, split: true, signal, batchTokens: BATCH_TOKENS };
    for await (const batch of chosen.labelDocuments(blocks, run)) {
      send({ type: 'labelled', sentences: batch.map(({ record }) => record as Sentence), total });
    }
    send({ type: 'done' });
  } catch (error) {
    send({ type: 'failed', message: labellingAdvice(error, source) });
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  if (data.type === 'stop') return running.label?.abort();
  if (data.type === 'check') return void check(data);
  running[data.type]?.abort();
  const { signal } = (running[data.type] = new AbortController());
  void (data.type === 'load' ? load(data, signal) : label(data, signal));
});
