import { stringifyJson, type Sentence } from '@semrole/core';
import { createTableWriter, eventsOf } from '@semrole/events';
import type { LabelOptions } from '@semrole/pipeline';
import { element, showAlert } from '../elements.js';
import { EventsTable, type FoundEvent } from './events-table.js';
import { showFailures } from './failures.js';
import { ParticipantView } from './participant-view.js';
import { SentenceList } from './sentence-list.js';
import { copy, download } from './take-away.js';

/** Laying out a long text at once would freeze the page. */
const PAGE_SENTENCES = 50;

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** The labelled sentences, as cards, as a table or by participant, and the ways to take them away. */
export class Results {
  private readonly section = element('results');
  private readonly list = new SentenceList();
  private readonly table = new EventsTable(element('events'));
  private readonly participants = new ParticipantView();
  private readonly progress = element<HTMLProgressElement>('progress');
  private readonly moreButton = element('more');
  private sentences: Sentence[] = [];
  private events: FoundEvent[] = [];
  private scheme: LabelOptions['scheme'];
  private limit = PAGE_SENTENCES;

  constructor() {
    element('copy').addEventListener('click', () => {
      const done = `Copied ${counted(this.sentences.length, 'record')}.`;
      void copy(this.jsonLines(), done, 'Download the JSON instead.');
    });
    element('download').addEventListener('click', () =>
      download('roles.jsonl', 'application/jsonl', this.jsonLines()),
    );
    element('download-csv').addEventListener('click', () =>
      download('events.csv', 'text/csv', this.csv()),
    );
    this.moreButton.addEventListener('click', () => {
      const shown = this.limit;
      this.limit += PAGE_SENTENCES;
      this.drawSentences(true);
      // The keyboard goes on from the first new sentence, not from below the last.
      this.list.focus(shown);
    });
  }

  /** Begins a new text. The old view stays until the first sentences come, so nothing flickers. */
  begin({ scheme }: LabelOptions): void {
    [this.sentences, this.events, this.scheme] = [[], [], scheme];
    this.moreButton.hidden = true;
    this.progress.removeAttribute('value');
    this.showState('busy', 'Labelling…');
  }

  add(sentences: readonly Sentence[], total: number): void {
    const shown = this.sentences.length;
    const done = this.sentences.push(...sentences);
    for (const sentence of sentences) {
      for (const event of eventsOf(sentence)) this.events.push({ sentence, event });
    }
    if (shown < this.limit) this.drawSentences(done >= this.limit);
    this.moreButton.hidden = done <= this.limit;
    this.progress.value = done / total;
    const amount = `${done.toLocaleString('en')} of ${counted(total, 'sentence')}`;
    this.showState('busy', 'Labelling…', amount);
  }

  end(): void {
    const { length: total } = this.sentences;
    if (total === 0) return this.clear('The file has no text to label.');
    this.drawAll();
    const predicates = this.sentences.reduce(
      (sum, { propositions = [] }) =>
        sum + new Set(propositions.map(({ predicate }) => predicate.token)).size,
      0,
    );
    this.showState('done', `${counted(total, 'sentence')}, ${counted(predicates, 'predicate')}`);
  }

  clear(status: string, failure?: string): void {
    [this.sentences, this.events, this.limit] = [[], [], PAGE_SENTENCES];
    this.drawAll();
    this.showState('empty', status);
    showAlert(element('alert'), failure);
  }

  /** The `amount` stands apart, so that a screen reader does not read out each step. */
  private showState(state: 'busy' | 'done' | 'empty', text: string, amount = ''): void {
    const status = element('status');
    if (status.textContent !== text) status.textContent = text;
    element('amount').textContent = amount;
    this.section.dataset.state = state;
    element<HTMLFieldSetElement>('exports').disabled = state !== 'done';
    showAlert(element('alert'));
  }

  private drawSentences(isComplete: boolean): void {
    const shown = this.sentences.slice(0, this.limit);
    this.list.show(shown, isComplete);
    this.moreButton.hidden = shown.length === this.sentences.length;
  }

  private drawAll(): void {
    this.drawSentences(true);
    this.table.show(this.events);
    this.participants.show(this.events);
    showFailures(this.sentences);
  }

  /** What `semrole label --to csv` writes, with a row for each failure that the command would name. */
  private csv(): string {
    const writer = createTableWriter({ scheme: this.scheme, failures: true, lookAhead: Infinity });
    return this.sentences.map((sentence) => writer.write(sentence)).join('') + writer.end();
  }

  private jsonLines(): string {
    return this.sentences.map((sentence) => `${stringifyJson(sentence)}\n`).join('');
  }
}
