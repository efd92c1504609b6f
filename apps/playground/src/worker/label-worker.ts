// Loads models and labels text, off the page's thread.
import type { Labeller, Sentence } from '@semrole/pipeline';
import { labellingAdvice, modelAdvice } from '../advice.js';
import type { LabelReply, LabelRequest, LoadReply, LoadRequest, Request } from '../messages.js';
import { openModel } from './models.js';
import { inBatches, sentencesOf } from './sentences.js';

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

async function label({ job, source, options }: LabelRequest, signal: AbortSignal): Promise<void> {
  const send = (reply: LabelReply): void => postMessage({ to: 'label', job, ...reply });
  const chosen = labeller;
  if (!chosen) return send({ type: 'failed', message: 'Choose a model first.' });
  try {
    const all = await sentencesOf(source, chosen);
    send({ type: 'labelled', sentences: [], total: all.length });
    for (const batch of inBatches(all)) {
      await new Promise((resolve) => setTimeout(resolve));
      if (signal.aborted) return;
      const sentences = chosen.labelLocated(batch, options).map(({ record }) => record as Sentence);
      send({ type: 'labelled', sentences, total: all.length });
    }
  } catch (error) {
    send({ type: 'failed', message: labellingAdvice(error, source) });
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  if (data.type === 'stop') return running.label?.abort();
  running[data.type]?.abort();
  const { signal } = (running[data.type] = new AbortController());
  void (data.type === 'load' ? load(data, signal) : label(data, signal));
});
