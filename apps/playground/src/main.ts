// Joins the parts of the page to the worker that labels.
import { HTML_KEY } from '@semrole/render';
import { element } from './elements.js';
import { Choices } from './input/choices.js';
import { OpenedFile } from './input/opened-file.js';
import { TextBox } from './input/text-box.js';
import { Labelling } from './labelling.js';
import type { CheckReply, LabelReply, LoadReply, ModelChoice } from './messages.js';
import { ModelPanel } from './model-panel.js';
import { Results } from './results/results.js';
import { copy, showNote } from './results/take-away.js';
import { linkTo, readVisit, rememberModel, saveVisit, type Visit } from './visit.js';

/** Browsers open longer links, but mail and chat programs cut them. */
const LONGEST_LINK = 32_000;
const TYPING_PAUSE_MILLISECONDS = 250;

const first = readVisit();
const textBox = new TextBox(first.fields.get('text') ?? undefined);
const file = new OpenedFile(relabel);
const choices = new Choices();
const panel = new ModelPanel(chooseModel, (chosen) => labelling.check(chosen));
const results = new Results();
const labelling = new Labelling({
  load: receiveModel,
  check: receiveCheck,
  label: receiveSentences,
});
let typingTimer: number | undefined;
/** Whether the user chose the model that is loading, and no link did. */
let isChosen = false;

function currentVisit(): Visit {
  const fields = new URLSearchParams([...choices.fields, ['text', textBox.text]]);
  if (panel.ownName) fields.set('own-model', panel.ownName);
  return { fields, file: file.source };
}

function load(choice: ModelChoice): void {
  panel.showLoading(choice);
  labelling.load(choice);
}

function chooseModel(choice: ModelChoice): void {
  isChosen = true;
  load(choice);
}

function label(): void {
  if (!panel.hasModel) return;
  const source = file.source ?? { content: textBox.text };
  labelling.stop();
  if (!source.file && textBox.text.trim() === '') return results.clear('Type or paste some text.');
  results.begin(choices.options);
  labelling.label(source, choices.options);
}

function relabel(): void {
  label();
  saveVisit(currentVisit());
}

/** A choice is remembered only once it has loaded. */
function receiveModel(reply: LoadReply): void {
  if (reply.type === 'downloading') return panel.showDownload(reply.loaded, reply.total);
  if (reply.type === 'failed') {
    panel.showFailure(reply.message);
    if (panel.hasModel) saveVisit(currentVisit());
    return;
  }
  const choice = panel.showLoaded();
  if (typeof choice === 'string' && isChosen) rememberModel(choice);
  choices.offerSchemes(reply.schemes);
  relabel();
}

function receiveCheck(reply: CheckReply): void {
  if (reply.type === 'failed') panel.showRefusal(reply.message);
  else chooseModel(reply.file);
}

function receiveSentences(reply: LabelReply): void {
  if (reply.type === 'failed') results.clear('Not labelled', reply.message);
  else if (reply.type === 'done') results.end();
  else results.add(reply.sentences, reply.total);
}

function resume(visit: Visit): void {
  choices.fields = visit.fields;
  file.show(visit.file);
  if (visit.lostFile) file.showLost(visit.lostFile);
  if (!visit.file) textBox.replace(visit.fields.get('text') ?? textBox.text);
  const own = visit.fields.get('own-model');
  isChosen = false;
  if (!own) load(choices.fields.get('model') === 'english-fast' ? 'english-fast' : 'english');
  else if (own === panel.ownName && panel.hasModel) label();
  else {
    labelling.stop();
    results.clear('');
    panel.showAwaited(own);
  }
}

function copyLink(): void {
  const visit = currentVisit();
  const link = linkTo(visit);
  if (link.length > LONGEST_LINK) return showNote('The text is too long for a link.');
  saveVisit(visit, link);
  const lacking = panel.ownName ? ` Send ${panel.ownName} with it.` : '';
  void copy(link, `Copied a link that holds the text.${lacking}`, 'Copy the address instead.');
}

element('form').addEventListener('submit', (event) => event.preventDefault());
document.addEventListener('input', (event) => {
  const { type, name } = event.target as HTMLInputElement;
  if (name === 'view') return saveVisit(currentVisit());
  if (['model', 'participant'].includes(name) || type === 'file') return;
  clearTimeout(typingTimer);
  const delay = type.startsWith('text') ? TYPING_PAUSE_MILLISECONDS : 0;
  typingTimer = window.setTimeout(relabel, delay);
});
element('copy-link').addEventListener('click', copyLink);
addEventListener('popstate', () => resume(readVisit()));

element('key').insertAdjacentHTML('beforeend', HTML_KEY);
// On a phone these stay folded, so that the first screen has room for a result.
for (const id of ['options', 'key']) {
  element<HTMLDetailsElement>(id).open = matchMedia('(min-width: 58rem)').matches;
}
resume(first);
