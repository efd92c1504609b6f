import type { Sentence } from '@semrole/pipeline';
import { element, showAlert } from '../elements.js';
import { eventsCsv, eventsTable } from './events-table.js';
import { SentenceList } from './sentence-list.js';
import { copy, download } from './take-away.js';

/** Laying out a long text at once would freeze the page. */
const PAGE_SENTENCES = 50;

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** The labelled sentences, as cards or as a table, and the ways to take them away. */
export class Results {
  private readonly section = element('results');
  private readonly list = new SentenceList();
  private readonly table = element('events');
  private readonly progress = element<HTMLProgressElement>('progress');
  private readonly moreButton = element('more');
  private sentences: Sentence[] = [];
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
      download('events.csv', 'text/csv', eventsCsv(this.sentences)),
    );
    this.moreButton.addEventListener('click', () => {
      const shown = this.limit;
      this.limit += PAGE_SENTENCES;
      this.draw(true);
      // The keyboard goes on from the first new sentence, not from below the last.
      this.list.focus(shown);
    });
  }

  /** Begins a new text. The old view stays until the first sentences come, so nothing flickers. */
  begin(): void {
    this.sentences = [];
    this.moreButton.hidden = true;
    this.progress.removeAttribute('value');
    this.showState('busy', 'Labelling…');
  }

  add(sentences: readonly Sentence[], total: number): void {
    if (total === 0) return this.clear('The file has no text to label.');
    const shown = this.sentences.length;
    const done = this.sentences.push(...sentences);
    if (shown < this.limit && done > 0) this.draw(done === total || done >= this.limit);
    this.moreButton.hidden = done <= this.limit;
    if (done < total) {
      this.progress.value = done / total;
      this.showState(
        'busy',
        'Labelling…',
        `${done.toLocaleString('en')} of ${counted(total, 'sentence')}`,
      );
      return;
    }
    const predicates = this.sentences.reduce(
      (sum, { propositions = [] }) =>
        sum + new Set(propositions.map(({ predicate }) => predicate.token)).size,
      0,
    );
    this.showState('done', `${counted(total, 'sentence')}, ${counted(predicates, 'predicate')}`);
  }

  clear(status: string, failure?: string): void {
    this.sentences = [];
    this.limit = PAGE_SENTENCES;
    this.draw(true);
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

  private draw(isComplete: boolean): void {
    const shown = this.sentences.slice(0, this.limit);
    this.list.show(shown, isComplete);
    if (isComplete) this.table.innerHTML = eventsTable(shown);
    this.moreButton.hidden = shown.length === this.sentences.length;
  }

  private jsonLines(): string {
    return this.sentences.map((sentence) => `${JSON.stringify(sentence)}\n`).join('');
  }
}
