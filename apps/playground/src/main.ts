// Joins the parts of the page to the worker that labels.
import { HTML_KEY } from '@semrole/render';
import { element } from './elements.js';
import { Choices } from './input/choices.js';
import { OpenedFile } from './input/opened-file.js';
import { TextBox } from './input/text-box.js';
import { Labelling } from './labelling.js';
import type { LabelReply, LoadReply, ModelChoice } from './messages.js';
import { ModelPanel } from './model-panel.js';
import { Results } from './results/results.js';
import { copy, showNote } from './results/take-away.js';
import { linkTo, readVisit, rememberModel, saveVisit, type Visit } from './visit.js';

/** A tab holds every record in memory, where the command streams them. */
const MOST_CHARACTERS = 500_000;
const TOO_LONG = `The text is over ${MOST_CHARACTERS.toLocaleString('en')} characters. Label it with the semrole command.`;
/** Browsers open longer links, but mail and chat programs cut them. */
const LONGEST_LINK = 32_000;
const TYPING_PAUSE_MILLISECONDS = 250;

const first = readVisit();
const textBox = new TextBox(first.fields.get('text') ?? undefined);
const file = new OpenedFile(relabel);
const choices = new Choices();
const panel = new ModelPanel(chooseModel);
const results = new Results();
const labelling = new Labelling({ load: receiveModel, label: receiveSentences });
let typingTimer: number | undefined;

function currentVisit(): Visit {
  const fields = new URLSearchParams([...choices.fields, ['text', textBox.text]]);
  return { fields, file: file.source };
}

function load(choice: ModelChoice): void {
  panel.showLoading(choice);
  labelling.load(choice);
}

function chooseModel(choice: ModelChoice): void {
  load(choice);
  if (typeof choice === 'string') rememberModel(choice);
  saveVisit(currentVisit());
}

function label(): void {
  if (!panel.hasModel) return;
  const source = file.source ?? { text: textBox.text };
  labelling.stop();
  if (!source.file && source.text.trim() === '') results.clear('Type or paste some text.');
  else if (source.text.length > MOST_CHARACTERS) results.clear('Not labelled', TOO_LONG);
  else {
    results.begin();
    labelling.label(source, choices.options);
  }
}

function relabel(): void {
  label();
  saveVisit(currentVisit());
}

function receiveModel(reply: LoadReply): void {
  if (reply.type === 'downloading') return panel.showDownload(reply.loaded, reply.total);
  if (reply.type === 'failed') return panel.showFailure(reply.message);
  panel.showLoaded();
  choices.offerSchemes(reply.schemes);
  label();
}

function receiveSentences(reply: LabelReply): void {
  if (reply.type === 'failed') results.clear('Not labelled', reply.message);
  else results.add(reply.sentences, reply.total);
}

function resume(visit: Visit): void {
  choices.fields = visit.fields;
  file.show(visit.file);
  if (!visit.file) textBox.replace(visit.fields.get('text') ?? textBox.text);
  load(choices.fields.get('model') === 'english-fast' ? 'english-fast' : 'english');
}

function copyLink(): void {
  const visit = currentVisit();
  const link = linkTo(visit);
  if (link.length > LONGEST_LINK) return showNote('The text is too long for a link.');
  saveVisit(visit, link);
  void copy(link, 'Copied a link that holds the text.', 'Copy the address instead.');
}

element('form').addEventListener('submit', (event) => event.preventDefault());
document.addEventListener('input', (event) => {
  const { type, name } = event.target as HTMLInputElement;
  if (name === 'view') return saveVisit(currentVisit());
  if (name === 'model' || type === 'file') return;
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
