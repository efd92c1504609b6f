// Loads models and labels text, off the page's thread.
import { loadEnglish, type EnglishModel } from '@semrole/model-en';
import {
  decodeModel,
  Labeller,
  SemroleError,
  splitDocument,
  type LabellerOptions,
} from '@semrole/pipeline';
import type { LabelRequest, ModelChoice, Reply, Request } from './messages.js';

/** Sentences labelled between one look at the page's messages and the next. */
const BATCH_SENTENCES = 25;

const bundled = new Map<EnglishModel, Labeller>();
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

async function open(choice: ModelChoice): Promise<Labeller> {
  if (typeof choice === 'string') {
    const onProgress = (loaded: number, total?: number): void =>
      send({ type: 'downloading', loaded, total });
    const opened = bundled.get(choice) ?? (await loadEnglish({ model: choice, onProgress }));
    bundled.set(choice, opened);
    return opened;
  }
  const model = decodeModel(new Uint8Array(await choice.arrayBuffer()));
  const fallbackParser: LabellerOptions['fallbackParser'] = () =>
    (bundled.get('english') ?? bundled.get('english-fast'))?.model.parser;
  return new Labeller(model, { fallbackParser });
}

/** A file that is refused leaves the earlier model in use. */
async function load(choice: ModelChoice): Promise<void> {
  const name = typeof choice === 'string' ? { bundled: choice } : { file: choice.name };
  try {
    labeller = await open(choice);
    const { id, tasks } = labeller.model;
    const schemes = [...new Set(tasks.map(({ scheme }) => scheme))];
    send({ type: 'loaded', model: { ...name, id, schemes } });
  } catch (error) {
    send({ type: 'load-failed', message: messageOf(error, name.file) });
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
  else loading = loading.then(() => load(data.choice));
});
