// Joins the parts of the page to the worker that labels.
import type { ModelChoice, Reply, Request } from './messages.js';
import { ModelPanel } from './model-panel.js';
import { Results } from './results.js';
import { TextForm } from './text-form.js';

/** A tab holds every record in memory, where the command streams them. */
const MOST_CHARACTERS = 500_000;
const TOO_LONG = `The text is over ${MOST_CHARACTERS.toLocaleString('en')} characters; label it with the semrole command.`;
const NO_WORKER =
  'The labeller could not run; serve the whole folder over HTTP, as npm run playground does.';

/** A link can spare its visitors the larger download. */
const isFastAskedFor = new URLSearchParams(location.search).get('model') === 'english-fast';

const form = new TextForm(label);
const panel = new ModelPanel(load);
const results = new Results();
let worker: Worker | undefined;
let hasModel = false;
let job = 0;

function ask(request: Request): void {
  worker?.postMessage(request);
}

function load(choice: ModelChoice): void {
  if (!worker) return;
  panel.showLoading(choice);
  ask({ type: 'load', choice });
}

function label(): void {
  if (!hasModel) return;
  const { text, options } = form;
  job++;
  if (text.trim() === '') results.clear('Type or paste some text.');
  else if (text.length > MOST_CHARACTERS) results.clear('Not labelled', TOO_LONG);
  else {
    results.begin();
    ask({ type: 'label', job, text, options });
  }
}

function receive(reply: Reply): void {
  if ('job' in reply && reply.job !== job) return;
  switch (reply.type) {
    case 'downloading':
      return panel.showDownload(reply.loaded, reply.total);
    case 'loaded':
      hasModel = true;
      panel.showModel(reply.model);
      form.offerSchemes(reply.model.schemes);
      return label();
    case 'load-failed':
      return panel.showFailure(reply.message);
    case 'labelled':
      return results.add(reply.sentences, reply.total);
    case 'label-failed':
      return results.clear('Not labelled', reply.message);
  }
}

function giveUp(): void {
  worker = undefined;
  hasModel = false;
  panel.showFailure(NO_WORKER);
}

try {
  worker = new Worker('scripts/label-worker.js', { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => receive(data));
  worker.addEventListener('error', giveUp);
  load(isFastAskedFor ? 'english-fast' : 'english');
} catch {
  giveUp();
}
