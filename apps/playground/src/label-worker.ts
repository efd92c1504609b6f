// Loads models and labels text, off the page's thread.
import { loadEnglish } from '@semrole/model-en';
import { decodeModel, Labeller, SemroleError, splitDocument } from '@semrole/pipeline';
import type { LabelRequest, Reply, Request } from './messages.js';

/** Sentences labelled between one look at the page's messages and the next. */
const BATCH_SENTENCES = 25;

let english: Labeller | undefined;
let labeller: Labeller | undefined;
let latestJob = 0;
/** Models load in the order that they were asked for, however long each takes. */
let loading = Promise.resolve();

function send(reply: Reply): void {
  postMessage(reply);
}

function messageOf(error: unknown, file?: string): string {
  return error instanceof SemroleError ? error.at({ file }).message : String(error);
}

async function open(file?: File): Promise<Labeller> {
  if (!file) {
    return (english ??= await loadEnglish({
      onProgress: (loaded, total) => send({ type: 'downloading', loaded, total }),
    }));
  }
  const model = decodeModel(new Uint8Array(await file.arrayBuffer()));
  return new Labeller(model, { fallbackParser: () => english?.model.parser });
}

/** A file that is refused leaves the earlier model in use. */
async function load(file?: File): Promise<void> {
  try {
    labeller = await open(file);
    const { id, tasks } = labeller.model;
    const schemes = [...new Set(tasks.map(({ scheme }) => scheme))];
    send({ type: 'loaded', model: { file: file?.name, id, schemes } });
  } catch (error) {
    send({ type: 'load-failed', message: messageOf(error, file?.name) });
  }
}

async function label({ job, text, options }: LabelRequest): Promise<void> {
  latestJob = job;
  try {
    const records = splitDocument({ text });
    for (let start = 0; start < records.length; start += BATCH_SENTENCES) {
      await new Promise((resolve) => setTimeout(resolve));
      if (job !== latestJob || !labeller) return;
      const batch = records.slice(start, start + BATCH_SENTENCES);
      const sentences = labeller.labelRecords(batch, options);
      send({ type: 'labelled', job, sentences, total: records.length });
    }
  } catch (error) {
    send({ type: 'label-failed', job, message: messageOf(error) });
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  if (data.type === 'label') void label(data);
  else loading = loading.then(() => load(data.file));
});
